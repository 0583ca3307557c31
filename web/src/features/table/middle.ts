/** What lies in the middle of the table, for the eye and the ear alike. */
import { cardName } from '../../i18n/cards';
import { table as t } from '../../i18n/texts';
import type { CaptureView, DealView, PublicView, You } from '../../protocol';

export function pileText({ pile, closed }: PublicView): string {
  const top = pile.at(-1);
  return top ? t.pile({ count: pile.length + closed, top: cardName(top) }) : t.emptyPile;
}

/** A buried jack is the bottom card too. */
export function cardsUnderStock({ buried, bottom }: DealView): string[] {
  return buried.length || !bottom ? buried : [bottom];
}

/** From the bottom up, with null for each that this reader has not seen. */
export function cardsTaken({ closed, cards, believed }: CaptureView, you: You | null): (string | null)[] {
  const under = Array.from({ length: closed }, (_, index) => you?.closed[index] ?? null);
  return [...under, ...cards, ...(believed ? [null] : [])];
}
