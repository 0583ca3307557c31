// @vitest-environment happy-dom
import { tick } from 'svelte';
import { expect, test } from 'vitest';
import { onScreen, serve, until } from '../../../testing/site.svelte';
import { outdate } from '../../net/read.svelte';
import type { TableUpdate } from '../../protocol';
import { deckUnderway } from '../../state/dailyDeck';
import { originOf } from '../../state/occasion';
import { enter, newPlace } from '../../ui/navigation/places.svelte';
import { OwnDay } from './ownDay.svelte';

const [EVE, MORROW] = ['2027-01-31', '2027-02-01'];
const STATES = { n: 'new', s: 'started', p: 'played' };

/** The eve's decks are written as `'pps'`: played, played and started. */
async function calendar(today: string, eve: string) {
  const club = { today, eve };
  await serve((request) => {
    const day = request.split('day=')[1] ?? club.today;
    const letters = day === EVE ? club.eve : 'nnn';
    return {
      day,
      seconds_left: day === club.today ? 86_000 : null,
      decks: [...letters].map((letter) => ({ state: STATES[letter as 'n'], points_lost: 1 })),
      you: letters === 'ppp' ? { rank: 1 } : null,
    };
  });
  return club;
}

async function shownBy(own: OwnDay): Promise<[string?, boolean?]> {
  await until(() => own.shown.fresh);
  await tick();
  return [own.shown.value?.day, !!own.shown.value?.you];
}

test('the way on from a third deck that ended after midnight shows its own day’s result', async () => {
  await calendar(MORROW, 'ppp');
  const origin = originOf({ table: { occasion: { daily: { day: EVE, number: 2 } } } } as TableUpdate)!;
  const [own] = onScreen(() => new OwnDay(origin.split('#')[1]));
  expect(await shownBy(own)).toEqual([EVE, true]);
  own.moveOn();
  expect(await shownBy(own)).toEqual([MORROW, false]);
});

test.each([
  ['ppp', EVE],
  ['pnn', MORROW],
])('Back from the tables after midnight, with the decks %s, shows %s', async (decks, day) => {
  const club = await calendar(EVE, 'nnn');
  const page = newPlace('/daily');
  enter(page);
  const [before, leave] = onScreen(() => new OwnDay(''));
  await shownBy(before);
  enter(newPlace('/t'));
  leave();
  await outdate();
  Object.assign(club, { today: MORROW, eve: decks });
  enter(page);
  expect((await shownBy(onScreen(() => new OwnDay(''))[0]))[0]).toBe(day);
});

test.each([
  ['pps', EVE],
  ['ppp', MORROW],
])('a page that is open at midnight, with the decks %s, goes on to show %s', async (decks, day) => {
  const club = await calendar(EVE, decks);
  const [own] = onScreen(() => new OwnDay(''));
  await shownBy(own);
  Object.assign(club, { today: MORROW, eve: 'ppp' });
  await own.today.refresh();
  expect((await shownBy(own))[0]).toBe(day);
});

test('a deck that was begun before midnight still counts as under way', async () => {
  await calendar(MORROW, 'pps');
  const [underway] = onScreen(deckUnderway);
  expect(underway()).toBe(false);
  await until(underway);
});
