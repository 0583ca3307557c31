/** A lone player's table waits while they read. Each tab asks for itself, so none can end another's pause. */
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { newId } from '../net/ids';
import { send, session } from '../net/session.svelte';
import type { SeatState } from '../protocol';
import { renewsPause } from './pauseEnds';
import { seat } from './seat.svelte';

const tab = newId();
let wantsPause = () => false;

/** True before the table has heard of it. */
export const pauseIsWanted = (): boolean => wantsPause();

/** For the life of the page. */
export function pauseWhile(reading: () => boolean): void {
  const wanted = $derived(reading() && seat.inGame && seat.state?.alone ? seat.state.table : null);
  let visible = $state(!document.hidden);
  let asked: string | null = null;
  let last: SeatState | null = null;
  wantsPause = () => !!wanted;

  function ask(table: string) {
    send({ type: 'pause', table: (asked = table), paused: true, tab });
  }

  function release() {
    if (asked) send({ type: 'pause', table: asked, paused: false, tab });
  }

  // Said again whenever the tables are back, since the last word may have been lost.
  $effect(() => {
    if (!session.tablesAnswer) return;
    if (!wanted) return untrack(release);
    if (visible) ask(wanted);
  });
  $effect(() => {
    const [before, now] = [last, (last = seat.state)];
    untrack(() => {
      if (now && wanted && asked === wanted && renewsPause(before, now, seat.here && visible)) ask(wanted);
    });
  });
  $effect(() => on(document, 'visibilitychange', () => (visible = !document.hidden)));
  $effect(() => on(window, 'pagehide', release));
}
