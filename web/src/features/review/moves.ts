/** Moves, written as the keys of a judged play's `losses`. */
import { cardName } from '../../i18n/cards';
import { review as t } from '../../i18n/texts';

const FACE_DOWN = '?';

export const moveOf = ({ card, claim }: { card: string; claim: boolean }): string =>
  claim ? card + FACE_DOWN : card;

export const answerOf = (challenge: boolean) => (challenge ? 'challenge' : 'believe');

/** Of a move that is not an answer. Where a claim was open to the seat, it says which way up the card goes. */
export function moveName(move: string, mayClaim: boolean): string {
  if (move.endsWith(FACE_DOWN)) return t.laidDown({ card: cardName(move) });
  return mayClaim ? t.laidUp({ card: cardName(move) }) : cardName(move);
}
