import { expect, test } from 'vitest';
import type { Advice } from '../../protocol';
import { unlistedClaim } from './moves';

const STEP = { pile: ['7H'], stake: 10 };
const listed = (card: string, claim: boolean, kind: Advice['reason']['kind'], count: number): Advice => ({
  card,
  claim,
  points: 0,
  reason: { kind, count },
});
const CARDS = [
  listed('7C', true, 'true_claim', 20),
  listed('9D', true, 'bluff', 35),
  listed('4S', false, 'unseen', 3),
];

test('a card tried face down is explained as the listed ones of its kind are', () => {
  expect(unlistedClaim('7D?', CARDS, STEP)?.why).toContain('would double it to 20');
  expect(unlistedClaim('4S?', CARDS, STEP)).toEqual({
    card: '4S',
    why: expect.stringContaining('about 35%'),
  });
});

test.each(['9D?', '4S', 'challenge', undefined])('%s adds nothing to the list', (move) => {
  expect(unlistedClaim(move, CARDS, STEP)).toBeUndefined();
});
