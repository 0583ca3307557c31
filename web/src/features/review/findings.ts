/** What the page takes from a seat's review. */
import type { Advice, Review } from '../../protocol';

/** Longer than the site lets a review wait. */
export const REVIEW_SECONDS = 60;

/** In points of margin, whose spread is 17: about a third of deals lie within it. */
const EVEN_LUCK = 7;

export interface Mistake {
  ply: number;
  cost: number;
  /** An answer to a claim has none. */
  better?: Advice;
}

/** Among the plays and the answers that count, in order. A ply never has both. */
export function mistakesIn({ mistakes, answers, uncounted }: Review): Mistake[] {
  const wrong = answers.filter(({ ply, mistake }) => mistake && !uncounted.includes(ply));
  return [...mistakes, ...wrong.map(({ ply, lost }) => ({ ply, cost: lost }))].sort((a, b) => a.ply - b.ply);
}

/** Luck allows for errors that do not count as well, so beside the points lost it adds up only without those. */
export function luckOf({ luck, uncounted }: Review): 'good' | 'bad' | undefined {
  if (uncounted.length || Math.abs(luck) < EVEN_LUCK) return undefined;
  return luck > 0 ? 'good' : 'bad';
}

/** A link to a deal's review, which opens at that seat and step. */
export const reviewAddress = (deal: string, seat: number, step: number): string =>
  `/deal/${deal}#${seat}-${step}`;
