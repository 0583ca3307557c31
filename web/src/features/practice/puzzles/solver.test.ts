// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from 'vitest';
import { onScreen, serve, until } from '../../../../testing/site.svelte';
import { Outbox } from '../../../net/outbox.svelte';
import { Solver } from './solver.svelte';

const RIGHT = 'AS';

afterEach(() => {
  vi.useRealTimers();
  localStorage.clear();
});

async function solving(...unsolved: string[]) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  const club = { unsolved, solved: 0, cut: false };
  await serve((request, body) => {
    if (club.cut) return undefined;
    if (request.startsWith('POST')) {
      const [id, right] = [request.split('/').at(-1)!, (body as { card: string }).card === RIGHT];
      club.unsolved = [...club.unsolved.filter((other) => other !== id), ...(right ? [] : [id])];
      club.solved += Number(right);
    }
    const puzzles = club.unsolved.map((id) => ({ id, deal: null, play: { solutions: [RIGHT] } }));
    return { puzzles, solved: club.solved, own: 0 };
  });
  const outbox = new Outbox(() => 'ayşe');
  const [solver, leave] = onScreen(() => new Solver(outbox));
  await until(() => solver.puzzle);
  return { club, outbox, solver, leave };
}

test('an answer given during a short cut is saved with no press, even after the screen is left', async () => {
  const { club, outbox, solver, leave } = await solving('a', 'b');
  club.cut = true;
  solver.pick(RIGHT);
  await until(() => outbox.stuck);
  leave();
  club.cut = false;
  await vi.advanceTimersByTimeAsync(3000);
  await until(() => club.solved);
});

test('through a long cut the puzzles in hand will do, and the next comes when the site is back', async () => {
  const { club, solver } = await solving('a', 'b');
  club.cut = true;
  for (const [id, solved] of [
    ['a', 1],
    ['b', 2],
  ] as const) {
    expect(solver.puzzle?.id).toBe(id);
    solver.pick(RIGHT);
    await solver.next();
    expect(solver.counts.solved).toBe(solved);
  }
  expect(solver.puzzle).toBeUndefined();
  Object.assign(club, { cut: false, unsolved: ['a', 'b', 'c'] });
  await vi.advanceTimersByTimeAsync(30_000);
  await until(() => club.solved === 2 && solver.list.value?.solved === 2);
  expect([solver.puzzle?.id, solver.counts.solved]).toEqual(['c', 2]);
});

test('after a reload the answers that wait are saved first, so their puzzles do not come again', async () => {
  const { club, outbox, solver, leave } = await solving('a', 'b');
  club.cut = true;
  solver.pick(RIGHT);
  await until(() => outbox.stuck && solver.list.failure);
  leave();
  club.cut = false;
  const [anew] = onScreen(() => new Solver(new Outbox(() => 'ayşe')));
  await until(() => anew.puzzle);
  expect([anew.puzzle?.id, club.solved]).toEqual(['b', 1]);
});

test('a new list neither takes the puzzle off the table nor counts its answer twice', async () => {
  const { club, outbox, solver } = await solving('a', 'b');
  club.unsolved.unshift('a new mistake');
  await solver.list.refresh();
  solver.pick(RIGHT);
  await outbox.send();
  await solver.list.refresh();
  expect([solver.puzzle?.id, solver.counts.solved]).toEqual(['a', 1]);
});

test('the last puzzle comes back if it was answered wrongly', async () => {
  const { solver } = await solving('a');
  solver.pick('2C');
  await solver.next();
  expect([solver.puzzle?.id, solver.picked]).toEqual(['a', null]);
});
