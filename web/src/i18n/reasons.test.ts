import { expect, test } from 'vitest';
import type { Reason } from '../protocol';
import { reasonText } from './reasons';

const said = (kind: Reason['kind'], count: number) => reasonText({ card: 'QS', reason: { kind, count } });

test('a pair’s reason holds for three of a rank too', () => {
  expect(said('pair', 1)).toBe(
    'You hold more than one queen, so it is harder to match: only one is still unseen.',
  );
});

test('a card that saves the jack is called safe only where it is', () => {
  const saving = 'The pile has no points, so save your jack for a better one.';
  expect([0, 1, 2].map((count) => said('pile_lacks_points', count))).toEqual([
    `${saving} Nobody can match this card.`,
    `${saving} Only one other queen is still unseen.`,
    saving,
  ]);
});

test('a capture speaks of the pile without the card that takes it', () => {
  expect(said('capture', 5)).toBe('It matches the top card, and takes all 4 cards.');
});
