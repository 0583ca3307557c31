import { expect, test } from 'vitest';
import { dayTurnedMidway } from './newDay';

test('a new day is told once, and only to someone who had decks left to play', () => {
  const shown = [
    ['01', 0],
    ['01', 1],
    ['02', 0],
    ['02', 0],
    ['02', 1],
    ['02', 2],
    ['03', 0],
  ] as const;
  const told = shown.map(([day, number]) => dayTurnedMidway({ day: `2020-05-${day}`, number }));
  expect(told).toEqual([false, false, true, false, false, false, false]);
});
