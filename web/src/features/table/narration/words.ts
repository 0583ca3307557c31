/** The pieces that the narration and the answers share. */
import { cardNames } from '../../../i18n/cards';
import { labelled } from '../../../i18n/punctuation';
import { narration as t, table as atTable } from '../../../i18n/texts';
import type { DealView, TableUpdate } from '../../../protocol';
import { nameOf } from '../../../ui/figures/chairs';
import { cardsUnderStock } from '../middle';
import { isHeld } from '../turns';

const MINUTE_MS = 60_000;

/** A frame of a table at which a deal is on. */
export interface Moment extends TableUpdate {
  deal: DealView;
  /** By `performance.now()`. */
  came: number;
}

export type Part = string | false | null | undefined;

export const sentence = (words: string): string => t.sentence({ words });

export const joined = (parts: Part[]): string => parts.filter(Boolean).join(' ');

export const nameAt = ({ table }: TableUpdate, seat: number): string => nameOf(table.chairs, seat);

export function handText({ you }: TableUpdate): string {
  return you?.hand.length ? t.hand({ cards: cardNames(you.hand) }) : t.noHand;
}

export function underStockText(deal: DealView): Part {
  const under = deal.stock ? cardsUnderStock(deal) : [];
  return under.length > 0 && sentence(labelled(atTable.underStock, cardNames(under)));
}

/** Why the reader cannot simply play on, and what ends that. */
export function holdUpText(now: Moment): Part {
  const { table, you, came } = now;
  const key = t.goOnKey;
  if (table.tea_break) {
    const { seat, clock } = table.tea_break;
    const minutes = Math.max(1, Math.ceil((clock.remaining_ms - (performance.now() - came)) / MINUTE_MS));
    const called = seat === you?.seat ? atTable.teaCalledByYou : atTable.teaCalledBy({ name: nameAt(now, seat) });
    return joined([called, t.teaLasts({ minutes }), you && t.goOn({ key })]);
  }
  if (isHeld(now))
    return joined([table.stands ? sentence(atTable.gameWaits) : atTable.held, t.reclaim({ key })]);
  return table.stands && !you && t.stands;
}

export function computerIsNext({ table, deal }: Moment): boolean {
  return deal.turn !== null && (table.chairs[deal.turn].kind === 'computer' || table.chairs[deal.turn].held);
}
