// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { onScreen, serve, until } from '../../testing/site.svelte';
import { ApiError, call } from '../net/api';
import { read } from '../net/read.svelte';
import { toasts } from '../ui/toasts.svelte';
import { Action } from './action.svelte';

const refused = () => Promise.reject(new ApiError('list_full'));

test('a double press acts once, and a press about something else is not lost', async () => {
  const site = await serve(() => ({}));
  const action = new Action();
  const accept = (player: string) =>
    action.run(() => call('PUT /api/me/friends/{player}', { player }), player);
  const presses = [accept('a'), accept('a'), accept('b')];
  expect(action.busy).toBe(true);
  expect(await Promise.all(presses)).toEqual([true, false, true]);
  expect([site.asked.length, action.busy]).toEqual([2, false]);
});

test('what an act changes is read again before it is over, and also after an answer that was lost', async () => {
  let devices = 3;
  const site = await serve((request) => {
    if (!request.startsWith('DELETE')) return { devices };
    return --devices === 2 ? {} : undefined;
  });
  const [[list, other]] = onScreen(() => [read('GET /api/me/devices'), read('GET /api/me/engines')] as const);
  await until(() => list.value && other.value);
  const action = new Action({ changes: ['/api/me/devices'] });
  const end = () => action.run(() => call('DELETE /api/me/devices/{device}', { device: 'd' }));
  expect([await end(), list.value]).toEqual([true, { devices: 2 }]);
  expect(await end()).toBe(false);
  await until(() => Number(list.value?.devices) === 1);
  expect(site.asked.filter((request) => request.includes('engines'))).toHaveLength(1);
});

test('a refusal is shown in its place, or as a toast once that has gone', async () => {
  toasts.text = '';
  const [action, leave] = onScreen(
    () => new Action({ inPlace: true, words: () => ({ list_full: 'Too many.' }) }),
  );
  await action.run(refused);
  expect([action.problem, toasts.text]).toEqual(['Too many.', '']);
  const late = action.run(refused);
  leave();
  await late;
  expect([action.problem, toasts.text]).toEqual(['', 'Too many.']);
});
