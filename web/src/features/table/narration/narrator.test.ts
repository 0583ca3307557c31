// @vitest-environment happy-dom
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { dealIn, scene } from '../../../../testing/scenes';
import { cardName, cardNames } from '../../../i18n/cards';
import { speak } from '../../../i18n/language.svelte';
import { helpGuide, narration as t, table as atTable } from '../../../i18n/texts';
import type { TableUpdate } from '../../../protocol';
import { announcements, forgetAnnouncements } from '../../../ui/announcements.svelte';
import { coverPage } from '../../../ui/navigation/layers.svelte';
import { ANSWERS, type Question } from './answers';
import { Narrator } from './narrator.svelte';

const COMPUTER_MS = 800;
const LONG_MS = 30_000;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  forgetAnnouncements();
});
afterEach(() => vi.useRealTimers());

const isMine = (frame: TableUpdate) => dealIn(frame).turn === frame.you?.seat;
const plain = (text: string) => text.replace(/[\u2068\u2069]/g, '').trim();

/** Takes what the live regions are given, as a screen reader does. */
class Listener {
  readonly narrator = new Narrator({ playsEarly: () => false, lastSeconds: () => this.lastSeconds });
  lastSeconds: number | null = null;
  readonly heard: string[] = [];
  private lastId = -1;

  wait(ms: number): string[] {
    const from = this.heard.length;
    for (let waited = 0; waited <= ms; waited += 50) {
      for (const { id, text } of [...announcements.lines, ...announcements.urgent])
        if (id > this.lastId) this.lastId = (this.heard.push(plain(text)), id);
      vi.advanceTimersByTime(50);
    }
    return this.heard.slice(from);
  }

  /** The computers take `ms` for a card, and the reader takes their time. */
  follow(frames: TableUpdate[], ms = COMPUTER_MS): string[] {
    return frames.flatMap((frame) => (this.narrator.follow(frame), this.wait(isMine(frame) ? LONG_MS : ms)));
  }

  ask(question: Question, seconds: number | null = null): string {
    return plain(ANSWERS[question]({ now: this.narrator.now!, plays: this.narrator.plays, seconds }));
  }
}

function changed(frames: TableUpdate[], change: (frame: TableUpdate) => void): TableUpdate[] {
  frames.forEach(change);
  return frames;
}

describe.each(['en', 'tr'] as const)('in %s', (language) => {
  beforeEach(() => speak(language));

  test('each turn is one speech that begins with it, and no card or hand goes untold', () => {
    const frames = scene('plain_deal');
    const ear = new Listener();
    for (const frame of frames) {
      const heard = ear.follow([frame]);
      if (!isMine(frame)) continue;
      expect(heard).toHaveLength(1);
      expect(heard[0]).toMatch(new RegExp(`^${atTable.yourTurn}\\.`));
      if (frame.you!.hand.length === 4) expect(ear.heard.join()).toContain(cardNames(frame.you!.hand));
    }
    for (const card of dealIn(frames.at(-1)!).plays)
      expect(ear.heard.join()).toContain(`: ${cardName(card!)}.`);
  });

  test('it is never "your turn" while a stand-in plays', () => {
    const frames = scene('plain_deal');
    const ear = new Listener();
    ear.follow(frames.slice(0, 9));
    const held = changed(frames.slice(9, 30), ({ table, you }) => (table.chairs[you!.seat].held = true));
    const heard = ear.follow(held);
    expect(heard[0]).toMatch(new RegExp(`^${atTable.held}`));
    expect(heard.join()).toContain(t.standIn);
    ear.follow([held.findLast(isMine)!]);
    expect([...heard, ear.ask('clock')].join()).not.toContain(atTable.yourTurn);
  });

  test('every key is its own, is a letter that Turkish capitals leave alone, and is in the help', () => {
    const keys = [...Object.values(t.questions).map(({ key }) => key), t.goOnKey, 'B', 'C', 'F'];
    expect(new Set(keys).size).toBe(keys.length);
    expect(keys.join('')).toMatch(/^[A-HJ-Z]+$/);
    const { screenReader, keyboard } = helpGuide.topics;
    for (const key of keys)
      expect(`${screenReader.text} ${keyboard.text}`).toMatch(new RegExp(` ${key}[ ’]`));
  });
});

test('a spectator of very fast play is never given more than can be said meanwhile', () => {
  const frames = changed(scene('plain_deal').slice(0, -1), (frame) => (frame.you = null));
  const ear = new Listener();
  const heard = ear.follow(frames, 200);
  expect(heard[0]).toMatch(/^You are watching Ayşe & \w+, \w+ & \w+\. On the table: 4, topped by/);
  expect(heard.length).toBeLessThanOrEqual(3);
  expect(ear.wait(LONG_MS).join()).toContain(cardName(dealIn(frames.at(-1)!).plays.at(-1)!));
});

test('only their captor hears the closed cards, and everyone hears of a buried jack', () => {
  const frames = scene('buried_jack');
  expect(new Listener().follow(frames.slice(0, 2))[0]).toContain('Under the stock: jack of hearts.');

  const deal = scene('jack_on_a_lone_jack')
    .filter(({ you }) => you)
    .slice(0, -1);
  const other = new Listener();
  other.follow(deal);
  expect(other.heard.join()).toContain('Baran: five of spades. Takes 5 cards.');
  expect(other.ask('capture')).toBe('Baran took: five of hearts, five of spades, and 3 cards face down.');

  const captor = new Listener();
  captor.follow(changed(deal, ({ you }) => Object.assign(you!, { seat: 1, closed: ['2S', '3S', '4S'] })));
  captor.wait(LONG_MS);
  expect(captor.heard.join()).toContain(
    'You take 5 cards. Only you see the closed cards: two of spades, three of spades, four of spades.',
  );
});

test('a claim is put to the reader with its keys, and a believed card is never named', () => {
  const frames = scene('bluff_deal');
  const ear = new Listener();
  const told = frames
    .slice(0, -1)
    .flatMap((frame) => [...ear.follow([frame]), ear.ask('plays'), ear.ask('pile')]);
  expect(ear.heard).toContainEqual(
    expect.stringMatching(/^Your turn\..* Baran laid a card face down .* Do you believe it\? Press B/),
  );
  expect(told.join()).toMatch(/believed it\./);
  expect(told.join()).toMatch(/challenged: it is the \w+ of \w+\. A bluff, caught!/);
  const [before, after] = frames.slice(-2).map(dealIn);
  const believed = after.plays.filter((_, ply) => before.plays[ply] === null && ply % 2 === 0);
  expect(believed).not.toEqual([]);
  for (const card of believed) expect(told.join()).not.toContain(cardName(card!));
});

test('the last plays are four, also after a reload', () => {
  const frames = scene('plain_deal').slice(0, 21);
  const cards = dealIn(frames.at(-1)!).plays.map((card) => cardName(card!));
  for (const seen of [frames, frames.slice(-1)]) {
    const ear = new Listener();
    ear.follow(seen);
    expect(cards.filter((card) => ear.ask('plays').includes(card))).toEqual(cards.slice(-4));
  }
});

test('after a lost link the turn comes first, and then the cards that were missed', () => {
  const frames = scene('plain_deal');
  const back = frames.findIndex((frame, index) => index > 5 && isMine(frame));
  const ear = new Listener();
  ear.follow(frames.slice(0, back - 2));
  ear.wait(LONG_MS);
  ear.narrator.follow({ ...frames[back], events: [] }, true);
  const missed = dealIn(frames[back])
    .plays.slice(-3)
    .map((card) => `\\w+: ${cardName(card!)}\\.`);
  expect(ear.wait(LONG_MS)).toEqual([
    expect.stringMatching(`^Your turn\\. Connected again\\. ${missed.join(' ')}`),
  ]);
});

test('what happens under a dialog is told when it closes', () => {
  const frames = scene('plain_deal');
  const turn = frames.findIndex((frame, index) => index > 5 && isMine(frame));
  const ear = new Listener();
  ear.follow(frames.slice(0, turn - 2));
  const uncover = coverPage({ id: 'menu', modal: true, close: () => {} });
  onTestFinished(uncover);
  expect(ear.follow(frames.slice(turn - 2, turn + 1))).toEqual([]);
  uncover();
  ear.narrator.resume();
  const [speech] = ear.wait(LONG_MS);
  expect(speech).toMatch(/^Your turn\./);
  for (const card of dealIn(frames[turn]).plays.slice(-3)) expect(speech).toContain(cardName(card!));
});

test('the score has a match’s totals and each side’s heap', () => {
  const ear = new Listener();
  ear.follow([scene('each_kind_of_table').three['Ayşe']]);
  expect(ear.ask('score')).toMatch(
    /^Score: You \d+, \w+ \d+, \w+ \d+\. First to 101\. Taken in this deal: You: \d+ cards, 0 pişti\. /,
  );
});

test('the clock tells whose turn it is, and how long it lasts', () => {
  const ear = new Listener();
  ear.follow([scene('plain_deal').find(isMine)!]);
  expect(ear.ask('clock', 12)).toBe('Your turn. 12 seconds left.');
  expect(ear.ask('clock')).toBe('Your turn. There is no clock.');
});

test('when time is short, the turn says so first', () => {
  const ear = new Listener();
  ear.lastSeconds = 8;
  expect(ear.follow([scene('plain_deal').find(isMine)!])[0]).toMatch(/^Your turn ends in 8 seconds! /);
});

test('a tea break and a game that waits are told at once, and by the clock key', () => {
  const frame = scene('plain_deal').find(isMine)!;
  let { version } = frame.table;
  const ear = new Listener();
  const change = (view: Partial<TableUpdate['table']>) =>
    ear.follow([{ ...frame, events: [], table: { ...frame.table, ...view, version: ++version } }]);
  change({});
  const tea = (minutes: number) =>
    `You called a tea break. It lasts ${minutes} more minutes at most. Press R to play on.`;
  const clock = { remaining_ms: 600_000, total_ms: 600_000 };
  expect(change({ paused: true, tea_break: { seat: frame.you!.seat, clock } })).toEqual([tea(10)]);
  vi.advanceTimersByTime(180_000);
  expect(ear.ask('clock', 20)).toBe(tea(7));
  expect(change({})[0]).toMatch(/^Your turn\. The tea break is over\./);

  const waits = 'Your game is waiting for you. Press R to take your seat back.';
  const chairs = frame.table.chairs.map((chair) => ({ ...chair, held: !!chair.player }));
  expect(change({ chairs, stands: true })).toEqual([waits]);
  expect(ear.ask('clock')).toBe(waits);
  expect(change({})[0]).toMatch(/^Your turn\. You have your seat back\. Your cards: /);
});

test('the last card of someone who left is not an empty chair’s', () => {
  const said = new Listener().follow(scene('leavers_last_card').slice(-2)).at(-1);
  expect(said).toMatch(/Baran: \w+ of/);
  expect(said).not.toContain('Empty chair');
});
