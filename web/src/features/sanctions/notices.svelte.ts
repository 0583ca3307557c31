/** Follows what moderators do to the reader. A ban comes by the session, since it closes the socket. */
import { sanctions as t } from '../../i18n/texts';
import { noteSanction, sanctions } from '../../net/sanctions.svelte';
import { onMessage } from '../../net/session.svelte';
import type { Notice } from '../../protocol';
import { me } from '../../state/me.svelte';
import { toastOnceSeen } from '../../ui/toasts.svelte';

/** A gateway learns of a mute up to a second after the player, and until then its answers say otherwise. */
const NOTICE_PREVAILS_MS = 4000;
/** A longer one would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** They stay on screen until the reader puts them away. */
export const notices = $state<{ unread: Notice[] }>({ unread: [] });

let noticedAt = -Infinity;

export function putAway(kind: Notice['kind']): void {
  notices.unread = notices.unread.filter((notice) => notice.kind !== kind);
}

onMessage((message) => {
  if (message.type === 'error' && message.code === 'muted') noteSanction('mute', message);
  if (message.type !== 'notice' || message.kind === 'ban') return;
  putAway(message.kind);
  if (message.seconds !== 0) notices.unread.push(message);
  if (message.kind !== 'mute') return;
  if (!message.seconds && sanctions.mute) toastOnceSeen(t.unmuted);
  noticedAt = performance.now();
  noteSanction('mute', message);
});

$effect.root(() => {
  $effect(() => {
    const mute = me.value?.sanctions.find(({ kind }) => kind === 'mute');
    if (performance.now() - noticedAt > NOTICE_PREVAILS_MS) noteSanction('mute', mute);
  });
  $effect(() => {
    if (!sanctions.mute) return;
    const left = Math.min(sanctions.mute.until - Date.now(), LONGEST_TIMER_MS);
    const ending = setTimeout(() => noteSanction('mute'), left);
    return () => clearTimeout(ending);
  });
});
