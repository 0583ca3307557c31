import { untrack } from 'svelte';
import { signed } from '../../../i18n/figures';
import { read } from '../../../net/read.svelte';
import type { EventPlace, EventView } from '../../../protocol';

const REFRESH_MS = 10_000;

/** To a hundredth, as in the CSV. */
export const scoreText = (score: number): string => signed(score, 2);

export const placeKey = (place: EventPlace): string => place.players[0].id;

export const holds = (place: EventPlace, player: string | undefined): boolean =>
  place.players.some(({ id }) => id === player);

/** The socket's first places, or every place while that is `wanted`. Call it as a component starts. */
export function allPlaces(
  event: () => EventView,
  wanted: () => boolean,
): { readonly places: EventPlace[]; readonly problem: string } {
  const whole = read('GET /api/events/{event}', {
    given: () => ({ event: event().id }),
    when: () => wanted() && event().lines > event().standings.length,
    version: () => event().decks_scored,
    everyMs: REFRESH_MS,
  });

  // Someone who was removed goes at once. Newcomers can wait for the next look, since they come in crowds.
  const count = $derived(event().lines);
  $effect(() => {
    if (count < (untrack(() => whole.value)?.event.lines ?? 0)) void whole.refresh();
  });

  const places = $derived((whole.value?.event ?? event()).standings);

  return {
    get places() {
      return places;
    },
    get problem() {
      return whole.problem;
    },
  };
}
