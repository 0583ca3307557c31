// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from './api';
import { type Follower, Reading } from './reading.svelte';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** Each request waits in `asked` until the test settles it. */
async function following(follower: Follower<string> = {}, outage = false) {
  const tab = { hidden: false };
  const asked: { at: number; settle: (outcome: string | ApiError) => void }[] = [];
  const source = () =>
    new Promise<string>((resolve, reject) =>
      asked.push({ at: Date.now(), settle: (it) => (it instanceof ApiError ? reject(it) : resolve(it)) }),
    );
  const reading = new Reading<string>(() => tab.hidden);
  const follow = (wishes = follower) => reading.follow(source, wishes, outage);
  const stop = follow();
  await pass();
  const answer = (outcome: string | ApiError, number = -1) => (asked.at(number)!.settle(outcome), pass());
  /** Fails the latest request, and gives the wait until the next. */
  async function waitAfter(error: ApiError): Promise<number> {
    const then = Date.now();
    await answer(error);
    await vi.advanceTimersToNextTimerAsync();
    return asked.at(-1)!.at - then;
  }
  return { reading, asked, answer, waitAfter, follow, stop, tab };
}

test('a failure is tried again ever more slowly, and from the start after an answer', async () => {
  const { reading, answer, waitAfter } = await following();
  for (const seconds of [2, 4, 8, 16, 30, 30])
    expect((await waitAfter(new ApiError('unavailable'))) / seconds).toSatisfy(
      (ms: number) => ms >= 1000 && ms <= 1500,
    );
  await answer('back');
  expect([reading.value, reading.failure]).toEqual(['back', undefined]);
  void reading.refresh();
  await pass();
  expect(await waitAfter(new ApiError('unavailable'))).toBeLessThanOrEqual(3000);
  expect(reading.value).toBe('back');
});

test('told to come later, it comes neither for a poll, a return nor a new visit, but by itself', async () => {
  const { reading, asked, answer, follow, stop } = await following({ everyMs: 1000 });
  await answer(new ApiError('too_fast', null, 40));
  reading.wake();
  stop();
  follow();
  await pass(39_999);
  expect(asked).toHaveLength(1);
  await pass(20_001);
  expect(asked).toHaveLength(2);
});

test('what the site now refuses goes from the screen, and is not asked for again', async () => {
  const { reading, asked, answer } = await following();
  await answer('a profile');
  reading.wake();
  await pass();
  await answer(new ApiError('no_player'));
  await pass(3_600_000);
  expect([reading.value, reading.failure?.code, asked.length]).toEqual([undefined, 'no_player', 2]);
});

test('a deal that is not stored yet is asked for again at once, and only then said to be missing', async () => {
  const { reading, answer, waitAfter } = await following();
  for (const ms of [100, 200, 400, 800, 1500]) expect(await waitAfter(new ApiError('no_deal'))).toBe(ms);
  expect(reading.failure).toBeUndefined();
  await answer(new ApiError('no_deal'));
  expect(reading.failure?.code).toBe('no_deal');
});

test('a slow answer or failure never replaces that to a later request', async () => {
  const { reading, answer } = await following();
  for (let more = 0; more < 2; more++) await (reading.wake(), pass());
  await answer('after the act', 2);
  await answer('before the act', 0);
  await answer(new ApiError('unavailable'), 1);
  expect([reading.value, reading.failure]).toEqual(['after the act', undefined]);
});

test('followers share one request, at the pace of the keenest, for as long as the answer needs it', async () => {
  const { asked, answer, follow } = await following({ everyMs: 60_000 });
  follow({ everyMs: (value) => (value === 'pending' ? 2000 : undefined) });
  await answer('pending');
  await pass(2000);
  await answer('judged');
  await pass(59_999);
  expect(asked).toHaveLength(2);
  await pass(1);
  expect(asked).toHaveLength(3);
});

test('a hidden tab asks nothing until it is woken, and reasons that come together make one request', async () => {
  const { reading, asked, answer, tab } = await following({ everyMs: 1000 });
  tab.hidden = true;
  await answer('old');
  await pass(60_000);
  expect(asked).toHaveLength(1);
  reading.wake();
  void reading.refresh();
  await pass();
  expect(asked).toHaveLength(2);
});

test('an answer is shown at once on a return, is read anew, and is forgotten after ten minutes away', async () => {
  const { reading, asked, answer, follow, stop } = await following();
  await answer('kept');
  stop();
  await pass(599_000);
  const stopAgain = follow();
  await pass();
  expect([reading.value, reading.fresh, asked.length]).toEqual(['kept', false, 2]);
  await answer('new');
  expect(reading.fresh).toBe(true);
  stopAgain();
  await pass(600_000);
  expect(reading.value).toBeUndefined();
});

test('a lasting answer is asked for once, even by someone who leaves and returns while it is made', async () => {
  const { reading, asked, answer, follow, stop } = await following({ lasting: true });
  stop();
  follow();
  await pass();
  await answer('a review');
  reading.wake();
  await pass();
  expect([reading.value, asked.length]).toEqual(['a review', 1]);
});

test('a known outage is shown without waiting for the request', async () => {
  const { reading, answer } = await following({}, true);
  expect(reading.failure?.code).toBe('unavailable');
  await answer('it was over');
  expect(reading.failure).toBeUndefined();
});
