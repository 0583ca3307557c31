/** What the drill can ask about the cards that have gone by. */

import { CARDS, pointsOf, rankOf, RANKS, unseen } from '../../../cards/cards';

export type Question =
  { kind: 'unseen'; rank: string; answer: number } | { kind: 'safest'; hand: string[]; answer: string };

const HAND = 3;
/** With a card that scores, more than the count would decide what to lead. */
const isPlain = (card: string) => !pointsOf(card);

function shuffled<T>(items: T[]): T[] {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

export const shuffledDeck = (): string[] => shuffled(CARDS);

/** A rank is the likelier, the more of it have been played. One that was `shown` in an answer is passed over. */
export function howManyUnseen(played: string[], shown: string[]): Question {
  const ranks = [...RANKS, ...played.flatMap((card) => [rankOf(card), rankOf(card)])];
  const [rank] = shuffled(ranks).sort((a, b) => Number(shown.includes(a)) - Number(shown.includes(b)));
  return { kind: 'unseen', rank, answer: unseen(rank, played) };
}

/** A hand from the `rest` of the deck with exactly one safest card, if the rest holds one. */
export function whichIsSafest(played: string[], rest: string[]): Question | undefined {
  const left = (card: string) => unseen(rankOf(card), played);
  const oneOfEach = new Map(shuffled(rest.filter(isPlain)).map((card) => [rankOf(card), card]));
  const [answer, ...others] = [...oneOfEach.values()].sort((a, b) => left(a) - left(b));
  const riskier = shuffled(others.filter((card) => left(card) > left(answer))).slice(0, HAND - 1);
  if (riskier.length) return { kind: 'safest', hand: shuffled([answer, ...riskier]), answer };
}

/** The ranks whose cards answer a question. */
export const ranksOf = (question: Question): string[] =>
  question.kind === 'unseen' ? [question.rank] : question.hand.map(rankOf);
