import { expect, test } from 'vitest';
import { CARDS, countLines, indexOf, isWholeDeck, pointsIn, RANKS, unseen } from './cards';

test('a ten is printed in figures', () => {
  expect(RANKS.map(indexOf).join(' ')).toBe('A 2 3 4 5 6 7 8 9 10 J Q K');
  expect(indexOf('TD')).toBe('10');
});

test('the whole deck holds thirteen points', () => expect(pointsIn(CARDS)).toBe(13));

test('a card seen twice is seen once, and a face-down one not at all', () => {
  expect(unseen('7', ['7H', '7H', null, '8S'])).toBe(3);
});

test('a deck is whole in any order, but not with a card missing, repeated or added', () => {
  expect(isWholeDeck(CARDS.toReversed())).toBe(true);
  for (const deck of [CARDS.slice(1), CARDS.with(0, CARDS[1]), [...CARDS, 'JS']])
    expect(isWholeDeck(deck)).toBe(false);
});

test('only a bluff deal counts caught bluffs', () => {
  expect(countLines(true)).toEqual([...countLines(false), 'caught_bluffs']);
});
