/** What a trend allows one to say. */
import levels from '../../../../libs/pisti_protocol/points_lost.json';
import type { Level, Trend, TrendPoint } from '../../protocol';

/** The deals in a point's mean. */
export const WINDOW = 20;
/** With fewer deals than this, a mean or a habit's cost is mostly chance. */
export const FEWEST = 10;
/** The strongest first. */
export const LEVELS = ['hard', 'medium', 'easy'] as const;
/** In points a deal. A habit that costs less is not worth a word. */
const COSTLY = 0.25;

export type Shape = keyof typeof levels;
export interface Change {
  kind: 'better' | 'worse' | 'same';
  before: TrendPoint;
  now: TrendPoint;
}

export const shapeOf = ({ seats, partners, bluff }: Pick<Trend, 'seats' | 'partners' | 'bluff'>) =>
  `${seats}${partners ? 'p' : ''}${bluff ? 'b' : ''}` as Shape;

export const levelsAt = (shape: Shape): Record<Level, number> => levels[shape];

/** The latest deals against the first, with none in both. Only intervals that lie apart show a change. */
export function changeIn({ points }: Trend): Change | undefined {
  if (points.length < WINDOW + FEWEST) return undefined;
  const before = points[Math.min(WINDOW, points.length - WINDOW) - 1];
  const now = points[points.length - 1];
  const gain = before.mean - now.mean;
  const kind = Math.abs(gain) <= before.error + now.error ? 'same' : gain > 0 ? 'better' : 'worse';
  return { kind, before, now };
}

export const habitToMend = ({ points, habits }: Trend) =>
  points.length < FEWEST ? undefined : habits.find((each) => each.points >= COSTLY)?.habit;

export const saysSomething = (trend: Trend): boolean => !!(changeIn(trend) ?? habitToMend(trend));

/** Like the nearest level, if that lies within the interval. Or else ahead of the strongest that loses more. */
export function standing({ mean, error }: TrendPoint, shape: Shape) {
  const figures = levelsAt(shape);
  const gap = (level: Level) => Math.abs(figures[level] - mean);
  const [nearest] = LEVELS.toSorted((one, other) => gap(one) - gap(other));
  if (gap(nearest) <= error) return { kind: 'like', level: nearest } as const;
  const passed = LEVELS.find((level) => mean < figures[level]);
  return passed ? ({ kind: 'ahead', level: passed } as const) : ({ kind: 'behind', level: 'easy' } as const);
}
