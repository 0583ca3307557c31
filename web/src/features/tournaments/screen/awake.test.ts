import { expect, test } from 'vitest';
import { keepAwake } from './awake';

/** Safari's rule: a lock is granted only while a press is being handled. */
function safari() {
  const page = new EventTarget();
  const locks: { released: boolean; release: () => Promise<void> }[] = [];
  let pressing = false;
  const wakeLock = {
    async request() {
      if (!pressing) throw new DOMException('Permission was denied', 'NotAllowedError');
      const lock = { released: false, release: async () => void (lock.released = true) };
      locks.push(lock);
      return lock;
    },
  };
  function press(...events: string[]) {
    pressing = true;
    for (const event of events) page.dispatchEvent(new Event(event));
    pressing = false;
  }
  async function held() {
    await new Promise(setImmediate);
    return locks.filter(({ released }) => !released).length;
  }
  return { stop: keepAwake(page as Document, wakeLock as WakeLock), press, held, locks };
}

test.each([[['click']], [['keydown']], [['touchend', 'click']]])(
  'a refused wake lock is asked for again on %s, and held once',
  async (events) => {
    const { press, held } = safari();
    expect(await held()).toBe(0);
    press(...events);
    expect(await held()).toBe(1);
  },
);

test('a press asks again only after the browser has taken the lock back', async () => {
  const { press, held, locks } = safari();
  press('click');
  await held();
  press('click');
  expect(locks).toHaveLength(1);
  await locks[0].release();
  press('click');
  expect(await held()).toBe(1);
});

test.each([true, false])('leaving lets the display sleep (the lock has come: %s)', async (granted) => {
  const { press, held, stop } = safari();
  press('click');
  if (granted) await held();
  stop();
  press('click');
  expect(await held()).toBe(0);
});
