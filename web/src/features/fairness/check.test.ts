// @vitest-environment happy-dom
import { beforeEach, describe, expect, test } from 'vitest';
import { dealIn, scene } from '../../../testing/scenes';
import { press, show } from '../../../testing/show';
import { speak } from '../../i18n';
import type { TableUpdate } from '../../protocol';
import { forgetSeen } from '../../state/dealNotes';
import { noteSeen, seenIn } from '../../state/seen';
import { checkDeck, hashOf } from './check';
import DeckCheck from './DeckCheck.svelte';

type Frames = TableUpdate[];

beforeEach(forgetSeen);

/** A careful forger changes the last view as well as the record. */
function ending(frames: Frames) {
  const deal = dealIn(frames.at(-1)!);
  return [deal, deal.result!.record] as const;
}

function swap<T>(items: T[], one: number, other: number): void {
  [items[one], items[other]] = [items[other], items[one]];
}

function verdictOn(frames: Frames) {
  frames.forEach(noteSeen);
  const [deal, record] = ending(frames);
  return checkDeck(record, seenIn(deal.id));
}

function unfoldedCheck(frames: Frames): string {
  const [deal] = ending(frames);
  const check = show(DeckCheck, { deal, seen: seenIn(deal.id) });
  press(check.querySelector('button'));
  return check.querySelector('dialog')!.textContent;
}

describe('a plain deal', () => {
  test('passes', () => {
    expect(verdictOn(scene('plain_deal'))).toBe('sound');
  });

  test.each([false, true])('fails if its deck was changed afterwards; hashed again: %s', (hashedAgain) => {
    const frames = scene('plain_deal');
    const [deal, record] = ending(frames);
    swap(record.deck, 4, 8);
    if (hashedAgain) deal.commit = record.commit = hashOf(record);
    expect(verdictOn(frames)).toBe('wrong_hash');
    expect(unfoldedCheck(frames)).toMatch(/Deck check failed.*does not have the fingerprint it published/s);
  });

  test('fails if a card in the hand was not dealt from the deck', () => {
    const frames = scene('plain_deal');
    frames[0].you!.hand[0] = dealIn(frames[0]).open;
    expect(verdictOn(frames)).toBe('wrong_cards');
    expect(unfoldedCheck(frames)).toContain('the cards you saw were not dealt from that deck');
  });

  test('promises nothing to someone who arrives after it', () => {
    const frames = scene('plain_deal').slice(-1);
    speak('tr');
    expect(verdictOn(frames)).toBe('unwitnessed');
    expect(unfoldedCheck(frames)).toContain('Deste kontrol edilmedi');
  });
});

describe('a bluff deal', () => {
  /** The start, a claim that awaits its answer, nearly the end, and the result. */
  function someFrames(): Frames {
    const frames = scene('bluff_deal');
    const waiting = frames.find((frame) => dealIn(frame).claims[5]?.challenged === null)!;
    return [frames[0], waiting, frames.at(-3)!, frames.at(-1)!];
  }

  /** Of the same packet, so that only what was seen of the claim can tell. */
  function swapWithALaterCard(frames: Frames, own: boolean, challenged: boolean): void {
    const [deal, record] = ending(frames);
    // The reader deals, so the odd plies are theirs.
    const { ply } = record.claims.find(
      (claim) => claim.ply % 2 === +own && claim.challenged === challenged && claim.ply % 8 < 6,
    )!;
    for (const { plays } of frames.slice(1, -1).map(dealIn))
      if (plays[ply + 2]) plays[ply + 2] = deal.plays[ply];
    for (const { plays } of [deal, record]) swap(plays, ply, ply + 2);
  }

  function swapBelievedCardsBetweenPackets(frames: Frames): void {
    const hidden = dealIn(frames.at(-2)!).plays.flatMap((card, ply) => (card || ply % 2 ? [] : [ply]));
    for (const { plays } of ending(frames)) swap(plays, hidden[0], hidden.at(-1)!);
  }

  test('passes, whether all its frames were seen or a few', () => {
    expect(verdictOn(scene('bluff_deal'))).toBe('sound');
    forgetSeen();
    expect(verdictOn(someFrames())).toBe('sound');
  });

  test.each<[string, (frames: Frames) => unknown]>([
    ['my believed card is changed', (frames) => swapWithALaterCard(frames, true, false)],
    ['a challenged card is changed', (frames) => swapWithALaterCard(frames, false, true)],
    ['believed cards are swapped between packets', swapBelievedCardsBetweenPackets],
    ['another bottom card was shown', (frames) => (dealIn(frames[0]).bottom = ending(frames)[1].deck[50])],
  ])('has the wrong cards if %s', (_, forge) => {
    const frames = someFrames();
    forge(frames);
    expect(verdictOn(frames)).toBe('wrong_cards');
  });

  test.each<[string, (claims: { ply: number; challenged: boolean | null }[]) => unknown]>([
    ['an answer is changed', ([first]) => (first.challenged = !first.challenged)],
    ['a claim is dropped', (claims) => claims.shift()],
    ['a claim is added', (claims) => claims.push({ ply: 44, challenged: false })],
  ])('has the wrong claims if %s', (_, forge) => {
    const frames = someFrames();
    for (const { claims } of ending(frames)) forge(claims);
    expect(verdictOn(frames)).toBe('wrong_claims');
  });
});
