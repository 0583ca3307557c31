/** What a trend allows one to say. */
import levels from '../../../../libs/pisti_protocol/points_lost.json';
import type { Level, Trend, TrendPoint } from '../../protocol';

/** The deals in a point's mean. */
export const WINDOW = 20;
/** With fewer deals than this, the interval itself is too uncertain to compare. */
const FEWEST = 10;
/** The strongest first. */
export const LEVELS = ['hard', 'medium', 'easy'] as const;

export type Shape = keyof typeof levels;
export type Change =
  { kind: 'early'; needed: number } | { kind: 'better' | 'worse' | 'same'; before: TrendPoint };

export const shapeOf = ({ seats, partners, bluff }: Pick<Trend, 'seats' | 'partners' | 'bluff'>) =>
  `${seats}${partners ? 'p' : ''}${bluff ? 'b' : ''}` as Shape;

export const levelsAt = (shape: Shape): Record<Level, number> => levels[shape];

/** The latest deals against the first, with none in both. Only intervals that lie apart show a change. */
export function changeIn(points: TrendPoint[]): Change {
  const needed = WINDOW + FEWEST - points.length;
  if (needed > 0) return { kind: 'early', needed };
  const before = points[Math.min(WINDOW, points.length - WINDOW) - 1];
  const now = points[points.length - 1];
  const gain = before.mean - now.mean;
  return {
    kind: Math.abs(gain) <= before.error + now.error ? 'same' : gain > 0 ? 'better' : 'worse',
    before,
  };
}

/** The strongest level that loses more than the whole of the player's interval. */
export function levelPassed(trend: Trend): Level | undefined {
  if (trend.points.length < FEWEST) return;
  const { mean, error } = trend.points[trend.points.length - 1];
  return LEVELS.find((level) => mean + error < levelsAt(shapeOf(trend))[level]);
}
