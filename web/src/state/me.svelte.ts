/** What the site says of the reader beyond their name. No screen waits for it. */
import { untrack } from 'svelte';
import { ApiError, request } from '../net/api';
import { onMessage, redial, session } from '../net/session.svelte';
import { onTabNews } from '../net/tabs';
import type { Me } from '../protocol';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;

class Reader {
  latest = $state.raw<Me | null>(null);
  /** Null until it is known, and never that of an earlier player. A banned browser has no `session.player`. */
  readonly now = $derived(
    this.latest?.player.id === session.player?.id || session.refusal === 'banned' ? this.latest : null,
  );
  /** The last try had no answer, and another will follow. */
  failed = $state(false);
}

export const me = new Reader();

let asked = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Never throws. Of answers that cross, only that to the latest request counts. */
export async function refreshMe(retryMs = FIRST_RETRY_MS): Promise<void> {
  const turn = ++asked;
  clearTimeout(retry);
  try {
    const answer = await request<Me>('GET', '/me');
    if (turn !== asked) return;
    me.latest = answer;
    me.failed = false;
  } catch (error) {
    if (turn !== asked) return;
    me.failed = !(error instanceof ApiError && error.code === 'no_session');
    if (me.failed) retry = setTimeout(() => refreshMe(Math.min(2 * retryMs, LONGEST_RETRY_MS)), retryMs);
    // An open socket outlives a cookie whose replacement was lost on the way. A new one finds that out.
    else if (session.link === 'open') retry = setTimeout(redial, retryMs);
  }
}

onMessage(({ type }) => {
  if (type === 'welcome' || type === 'contacts' || type === 'notice') void refreshMe();
});

onTabNews((news) => {
  if (news.type === 'ended') me.latest = null;
  if (news.type === 'over' && (session.player || session.refusal === 'banned')) void refreshMe();
});

$effect.root(() => {
  $effect(() => {
    if (session.refusal === 'banned') void untrack(refreshMe);
  });
});
