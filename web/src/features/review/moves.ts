/** Moves, written as the keys of a judged play's `losses`. */
import { sameRank } from '../../cards/cards';
import { cardName } from '../../i18n/cards';
import { reasonText } from '../../i18n/reasons';
import { reasons, review as t } from '../../i18n/texts';
import type { Advice, Reason, Step } from '../../protocol';

const FACE_DOWN = '?';

export const moveOf = ({ card, claim }: { card: string; claim: boolean }): string =>
  claim ? card + FACE_DOWN : card;

export const answerOf = (challenge: boolean) => (challenge ? 'challenge' : 'believe');

/** Of a move that is not an answer. Where a claim was open to the seat, it says which way up the card goes. */
export function moveName(move: string, mayClaim: boolean): string {
  if (move.endsWith(FACE_DOWN)) return t.laidDown({ card: cardName(move) });
  return mayClaim ? t.laidUp({ card: cardName(move) }) : cardName(move);
}

/** A review lists only the best card to lay face down, and the one that was. This explains any other. */
export function unlistedClaim(
  move: string | undefined,
  cards: Advice[],
  { pile, stake }: Pick<Step, 'pile' | 'stake'>,
): { card: string; why: string } | undefined {
  if (!move?.endsWith(FACE_DOWN) || cards.some((each) => moveOf(each) === move)) return;
  const card = move.slice(0, -FACE_DOWN.length);
  const reason: Reason | undefined = sameRank(card, pile[0])
    ? { kind: 'true_claim', count: 2 * stake }
    : cards.find((each) => each.reason.kind === 'bluff')?.reason;
  return { card, why: reason ? reasonText({ card, reason }) : reasons.bluff };
}
