// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { serve, until } from '../../testing/site.svelte';
import { Outbox } from './outbox.svelte';
import { holdTabs } from './tabs';

const ROUTE = 'POST /api/me/puzzles/{puzzle}';
const answerTo = (puzzle: string) => ({ puzzle, body: { card: 'AS' } });

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  localStorage.clear();
});

async function cutOff() {
  const link = { cut: true, taken: [] as string[], player: 'ayşe' };
  await serve((request) => {
    const puzzle = request.split('/').at(-1)!;
    if (link.cut) return undefined;
    return puzzle === 'gone' ? { code: 'no_puzzle' } : { count: link.taken.push(puzzle) };
  });
  const open = () => new Outbox(() => link.player);
  return { link, open, outbox: open() };
}

test('answers given during a short cut are saved by themselves, in order, past one that is refused', async () => {
  const { link, outbox } = await cutOff();
  for (const puzzle of ['first', 'gone', 'last']) outbox.post(ROUTE, answerTo(puzzle));
  await until(() => outbox.stuck);
  link.cut = false;
  await vi.advanceTimersByTimeAsync(3000);
  await until(() => !outbox.stuck);
  expect([link.taken, outbox.unsent(ROUTE)]).toEqual([['first', 'last'], []]);
});

test('a later visit saves what two closed tabs could not', async () => {
  const { link, open, outbox } = await cutOff();
  const otherTab = open();
  outbox.post(ROUTE, answerTo('here'));
  otherTab.post(ROUTE, answerTo('there'));
  await until(() => outbox.stuck && otherTab.stuck);
  link.cut = false;
  await open().send();
  await open().send();
  expect(link.taken).toEqual(['here', 'there']);
});

test('an answer that waits out a sign-in is not given in the next player’s name', async () => {
  const { link, outbox } = await cutOff();
  link.cut = false;
  let signedIn = () => {};
  void holdTabs('ayşe', 'account', new Promise<void>((resolve) => (signedIn = resolve)));
  outbox.post(ROUTE, answerTo('hers'));
  link.player = 'baran';
  signedIn();
  await outbox.send();
  expect([link.taken, localStorage.getItem('pisti.outbox')]).toEqual([[], 'null']);
});
