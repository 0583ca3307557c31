/** A lone player's table waits while they read. Each tab asks for itself, so none can end another's pause. */
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { newId } from '../net/ids';
import { send, session } from '../net/session.svelte';
import { seat } from './seat.svelte';

const tab = newId();
let wantsPause = () => false;
let movesMade = $state(0);

/** True before the table has heard of it. */
export const pauseIsWanted = (): boolean => wantsPause();

/** A move ends every pause, and the phone's chat leaves the cards within reach. */
export function renewPause(): void {
  movesMade += 1;
}

/** For the life of the page. */
export function pauseWhile(reading: () => boolean): void {
  const wanted = $derived(reading() && seat.inGame && seat.state?.alone ? seat.state.table : null);
  let visible = $state(!document.hidden);
  let asked: string | null = null;
  wantsPause = () => !!wanted;

  function release() {
    if (asked) send({ type: 'pause', table: asked, paused: false, tab });
  }

  // Said again whenever the tables are back, since the last word may have been lost.
  $effect(() => {
    if (!session.tablesAnswer) return;
    if (!wanted) return untrack(release);
    void movesMade;
    if (visible) send({ type: 'pause', table: (asked = wanted), paused: true, tab });
  });
  $effect(() => on(document, 'visibilitychange', () => (visible = !document.hidden)));
  $effect(() => on(window, 'pagehide', release));
}
