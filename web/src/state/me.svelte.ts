/** What the site says of the reader beyond their name. No screen waits for it. */
import { ApiError, call } from '../net/api';
import { forThePage, type Read, readFrom, type Wishes } from '../net/read.svelte';
import '../net/reader';
import { onMessage, redial, session } from '../net/session.svelte';
import type { Me } from '../protocol';

const REDIAL_MS = 1500;

const banned = (): boolean => session.refusal === 'banned';

async function askWho(): Promise<Me> {
  // eslint-disable-next-line no-restricted-syntax -- it is the source of a read
  const answer = await call('GET /api/me');
  if (!banned() && answer.player.id !== session.player?.id) throw new ApiError('no_session');
  return answer;
}

/** A banned browser has no `session.player`. */
export const readMe = (everyMs?: Wishes<Me>['everyMs']): Read<Me> =>
  readFrom(() => ['/api/me', askWho], { when: () => session.player || banned(), everyMs });

export const me = forThePage(readMe);

onMessage(({ type }) => (type === 'contacts' || type === 'notice') && me.refresh());

// An open socket outlives a cookie whose replacement was lost on the way. A new one finds that out.
$effect.root(() => {
  $effect(() => {
    if (me.failure?.code !== 'no_session') return;
    const timer = setTimeout(() => session.link === 'open' && redial(), REDIAL_MS);
    return () => clearTimeout(timer);
  });
});
