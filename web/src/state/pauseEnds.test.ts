import { expect, test } from 'vitest';
import type { SeatState } from '../protocol';
import { renewsPause } from './pauseEnds';

const PAUSED: SeatState = {
  table: 'f'.repeat(16),
  phase: 'playing',
  awaited: true,
  clock: null,
  paused: true,
  held: false,
  alone: true,
  rated: false,
};

const ended = (change: Partial<SeatState> = {}) => ({ ...PAUSED, paused: false, ...change });

test('a pause that reaches its limit is asked for again, by any tab that still reads', () => {
  expect([true, false].map((inSight) => renewsPause(PAUSED, ended(), inSight))).toEqual([true, true]);
});

test.each([
  ['a card', PAUSED, ended({ awaited: false })],
  ['Next deal', { ...PAUSED, phase: 'between' as const }, ended()],
])('after %s the pause goes on under the phone’s chat, but not for another tab', (_, before, now) => {
  expect([true, false].map((inSight) => renewsPause(before, now, inSight))).toEqual([true, false]);
});

test('a pause that stands is not asked for again', () => {
  expect(renewsPause(ended(), PAUSED, true)).toBe(false);
});
