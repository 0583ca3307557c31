import type { Setup } from '../../protocol';

/** Strangers are never made to wait without a clock. */
export const mayHaveNoClock = ({ others, options }: Setup): boolean =>
  options.private || !others.includes('human');

/** With a clock if it is wanted, or needed. */
export function withClock(setup: Setup, wanted: boolean): Setup {
  return { ...setup, options: { ...setup.options, clock: wanted || !mayHaveNoClock(setup) } };
}
