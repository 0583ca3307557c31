import { expect, test } from 'vitest';
import type { Review } from '../../protocol';
import { luckOf, mistakesIn } from './findings';

test('wrong answers that count are among the mistakes, in the order of play', () => {
  const review = {
    mistakes: [{ ply: 9, cost: 2 }],
    answers: [
      { ply: 2, mistake: true, lost: 4 },
      { ply: 4, mistake: false, lost: 0.2 },
      { ply: 12, mistake: true, lost: 6 },
    ],
    uncounted: [12],
  } as Review;
  expect(mistakesIn(review)).toEqual([
    { ply: 2, cost: 4 },
    { ply: 9, cost: 2 },
  ]);
});

test.each([
  [20, [], 'good'],
  [-20, [], 'bad'],
  [6, [], undefined],
  [30, [4], undefined],
])('luck of %d, with the plays %j not counted, is called %s', (luck, uncounted, word) => {
  expect(luckOf({ luck, uncounted } as Review)).toBe(word);
});
