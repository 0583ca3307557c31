// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { dealIn, scene } from '../../../../testing/scenes';
import { show, textsOf } from '../../../../testing/show';
import { rankOf, RANKS } from '../../../cards/cards';
import type { Puzzle, TableUpdate } from '../../../protocol';
import { inDealersHand } from './seen';
import Unseen from './Unseen.svelte';

function puzzleAt(frame: TableUpdate, last: TableUpdate): Puzzle {
  const { rules } = dealIn(last).result!.record;
  const { hand, closed } = frame.you!;
  return { rules, table: dealIn(frame), hand, closed } as Partial<Puzzle> as Puzzle;
}

test.each([
  ['a buried jack', 'buried_jack'],
  ['the open bottom card', 'bluff_deal'],
] as const)('%s is not among the unseen', (_, name) => {
  const frames = scene(name);
  const puzzle = puzzleAt(
    frames.find(({ you }) => you)!,
    frames.at(-1)!,
  );
  const { open, plays, bottom, buried } = puzzle.table;
  const shown = [open, ...plays, ...puzzle.hand, bottom ?? buried[0]];
  const hidden = dealIn(frames.at(-1)!).result!.record.deck.filter((card) => !shown.includes(card));
  expect(textsOf(show(Unseen, { puzzle }), 'dd')).toEqual(
    RANKS.map((rank) => String(hidden.filter((card) => rankOf(card) === rank).length)),
  );
});

test('a buried jack is shown as the dealer’s from the last packets until it is played', () => {
  const frames = scene('buried_jack');
  const held = frames.filter((frame) => inDealersHand(puzzleAt(frame, frames.at(-1)!)).includes('JH'));
  const playedAt = dealIn(frames.at(-1)!).plays.indexOf('JH');
  expect([held[0], held.at(-1)!].map((frame) => dealIn(frame).plays.length)).toEqual([40, playedAt]);
});
