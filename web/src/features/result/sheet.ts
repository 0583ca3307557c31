/** What a result's score sheet holds, however it is laid out. */
import { result as t } from '../../i18n/texts';
import type { GameView, TableView } from '../../protocol';
import { roundOf } from '../../state/occasion';

export interface Sheet {
  deals: GameView['sheet'];
  totals: GameView['totals'];
  /** Several deals are added up, whether or not to a target. */
  match: boolean;
  /** What the totals are called. */
  title: string;
}

export function sheetOf(view: TableView, game: GameView): Sheet {
  const { sheet: deals, totals } = game.result ?? game;
  const { target } = (game.result ?? view).options;
  const match = !!target || (roundOf(view)?.deals ?? 0) > 1;
  return { deals, totals, match, title: target ? t.total({ target }) : match ? t.roundTotal : t.points };
}

/** Before the one that is being counted, the latest first. */
export const earlierDeals = ({ deals }: Sheet) =>
  deals
    .slice(0, -1)
    .map((line, index) => ({ ...line, number: index + 1 }))
    .reverse();
