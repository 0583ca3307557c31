// @vitest-environment happy-dom
import { tick } from 'svelte';
import { expect, test } from 'vitest';
import { onScreen, serve, until } from '../../../testing/site.svelte';
import { readPages } from '../../net/pages';
import { outdate } from '../../net/read.svelte';
import { enter, newPlace } from '../../ui/navigation/places.svelte';
import { Games } from './games.svelte';

/** The games are numbered from the oldest, and come ten to a page. */
async function archive() {
  const past = { games: 25, cut: false };
  const site = await serve((request) => {
    const newest = Number(request.split('before=')[1] ?? past.games + 1) - 1;
    const games = Array.from({ length: Math.min(10, newest) }, (_, age) => ({ id: newest - age }));
    return past.cut ? undefined : { games, next: newest > 10 ? String(newest - 9) : null };
  });
  return { past, site };
}

const open = () => onScreen(() => new Games((wanted) => readPages('GET /api/me/games', { wanted })));

async function unfold(games: Games, count: number) {
  games.showOlder();
  games.showOlder();
  await until(() => games.shown.length === count);
}

test('each page is fetched once, and a page that failed leaves the others and can be asked for again', async () => {
  const { past, site } = await archive();
  const [games] = open();
  await until(() => games.shown.length === 8);
  await unfold(games, 20);
  past.cut = true;
  games.showOlder();
  await until(() => games.pages.failure);
  expect([games.shown.length, games.wanting]).toEqual([20, true]);
  past.cut = false;
  await unfold(games, 25);
  expect([games.hasOlder, site.asked.length]).toEqual([false, 4]);
});

test('Back finds the list unfolded as far as it was, with no game lost or doubled by a new one', async () => {
  const { past } = await archive();
  const myGames = newPlace('/games');
  async function go(place = newPlace('/deal'), leave = () => {}) {
    enter(place);
    leave();
    await tick();
  }
  await go(myGames);
  let [games, leave] = open();
  await until(() => games.hasOlder);
  await unfold(games, 20);

  await go(undefined, leave);
  past.games += 1;
  await go(myGames);
  [games, leave] = open();
  expect(games.shown).toHaveLength(20);
  await until(() => games.pages.fresh);
  expect(games.shown.map(({ id }) => id)).toEqual(Array.from({ length: 20 }, (_, age) => 26 - age));

  await go(undefined, leave);
  await outdate();
  await go(myGames);
  [games, leave] = open();
  await until(() => games.shown.length === 20);

  await go(newPlace('/games'), leave);
  [games] = open();
  await until(() => games.pages.fresh);
  expect(games.shown).toHaveLength(8);
});
