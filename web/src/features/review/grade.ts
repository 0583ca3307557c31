/** A review's figures as the grades that the page puts into words. */
import type { Options, Review } from '../../protocol';
import { levelsAt, shapeOf } from '../progress/reading';

/** Longer than the site lets a review wait. */
export const REVIEW_SECONDS = 60;

/** Points lost that are as good as none. */
const SLACK = 0.5;
/** In points of margin, whose spread is 17: about a third of deals are even, and one in six is an extreme. */
const [LUCKY, VERY_LUCKY] = [7, 24];

export type Skill = 'hard' | 'aboveMedium' | 'medium' | 'easy' | 'belowEasy' | 'little' | 'nothing';
export type Luck = 'veryGood' | 'good' | 'even' | 'bad' | 'veryBad';

/** The answers, and the plays with more than one option, counted or not. */
export const choicesIn = ({ plays, answers }: Review): number =>
  plays.filter(({ cards }) => cards.length > 1).length + answers.length;

export function skillOf(review: Review, options: Options): Skill {
  const share = review.choices / choicesIn(review);
  if (!share) return 'nothing';
  if (share < 0.5) return 'little';
  const { easy, medium, hard } = levelsAt(shapeOf(options));
  const lost = review.points_lost / share;
  if (lost <= hard + SLACK) return 'hard';
  if (lost < medium * 0.75) return 'aboveMedium';
  if (lost < (medium + easy) / 2) return 'medium';
  return lost < easy * 1.4 ? 'easy' : 'belowEasy';
}

export function luckOf({ luck }: Review): Luck {
  if (Math.abs(luck) < LUCKY) return 'even';
  if (Math.abs(luck) < VERY_LUCKY) return luck > 0 ? 'good' : 'bad';
  return luck > 0 ? 'veryGood' : 'veryBad';
}
