// @vitest-environment happy-dom
import { flushSync } from 'svelte';
import { afterEach, expect, test, vi } from 'vitest';
import { onScreen, serve, until } from '../../testing/site.svelte';
import { call } from './api';
import { outdate, read, wakeReadings } from './read.svelte';

afterEach(() => void vi.useRealTimers());

test('nothing is read until the reader is known, and nothing of theirs is left for the next', async () => {
  let release = () => {};
  const site = await serve(async () => {
    const owner = site.reader;
    if (site.asked.length === 2) await new Promise<void>((resolve) => (release = resolve));
    return { owner };
  });
  site.reader = undefined;
  const [friends] = onScreen(() => read('GET /api/me/friends'));
  await friends.refresh();
  expect(site.asked).toEqual([]);
  site.reader = 'ayşe';
  await until(() => friends.value);

  const slow = friends.refresh();
  await until(() => site.asked.length === 2);
  site.reader = 'baran';
  expect(friends.value).toBeUndefined();
  await until(() => friends.value);
  release();
  await slow;
  expect(friends.value).toEqual({ owner: 'baran' });
});

test('a result that has gone asks neither for its own deal again nor for the one being played', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  const site = await serve(() => ({ code: 'unavailable', seconds: 1 }));
  let deal = $state('ended');
  const [review, leave] = onScreen(() =>
    read('GET /api/deals/{deal}/review/{seat}', { given: () => ({ deal, seat: 0 }), lasting: true }),
  );
  await until(() => review.failure);
  deal = 'running';
  leave();
  await vi.advanceTimersByTimeAsync(60_000);
  wakeReadings();
  await call('GET /api/privacy').catch(() => {});
  expect(site.asked).toEqual(['GET /api/deals/ended/review/0', 'GET /api/privacy']);
});

test('a read follows its parameters, its condition and its version', async () => {
  const site = await serve((request) => ({ request }));
  const props = $state({ event: 'a', open: false, scored: 0 });
  const [decks] = onScreen(() =>
    read('GET /api/events/{event}/decks', {
      given: () => ({ event: props.event }),
      when: () => props.open,
      version: () => props.scored,
    }),
  );
  props.open = true;
  await until(() => decks.value);
  props.event = 'b';
  expect(decks.value).toBeUndefined();
  await until(() => decks.value);
  props.scored += 1;
  await until(() => site.asked.length === 3);
  expect(site.asked.map((request) => request.split('/')[3])).toEqual(['a', 'b', 'b']);
});

test('Back shows the last answer at once, unless something has changed since', async () => {
  await serve(() => ({}));
  async function visit(): Promise<boolean> {
    const [board, leave] = onScreen(() => read('GET /api/leaderboard'));
    const atOnce = !!board.value;
    await until(() => board.fresh);
    leave();
    flushSync();
    return atOnce;
  }
  expect([await visit(), await visit()]).toEqual([false, true]);
  await outdate();
  expect(await visit()).toBe(false);
});
