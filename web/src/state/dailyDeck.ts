import { read } from '../net/read.svelte';

/** A deck may end an hour into the next day, and a day may have 23. */
const EARLY_SECONDS_LEFT = 22 * 3600;

/** Whether the reader is at a daily deck. A seat's reminder does not say, and leaving one costs more than any other game. */
export function deckUnderway(): () => boolean {
  const today = read('GET /api/daily');
  const yesterday = read('GET /api/daily', {
    when: () => (today.value?.seconds_left ?? 0) > EARLY_SECONDS_LEFT,
    given: () => ({ day: new Date(Date.parse(today.value!.day) - 1).toJSON().slice(0, 10) }),
  });
  return () => [today, yesterday].some(({ value }) => value?.decks.some(({ state }) => state === 'started'));
}
