import { isJack, sameRank } from '../../../cards/cards';

/** The learner's first packet teaches the moves. */
export const TAUGHT_TURNS = 4;

export function matchOf(hand: string[], top: string | undefined): string | undefined {
  return hand.find((card) => top && sameRank(card, top) && !isJack(card));
}

/** The only card that the learner may play, after `played` of their own. A match comes before the jack. */
export function taughtCard(played: number, hand: string[], top: string | undefined): string | undefined {
  if (played >= TAUGHT_TURNS || !top) return undefined;
  return matchOf(hand, top) ?? hand.find(isJack);
}
