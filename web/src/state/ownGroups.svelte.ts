import { type Read, read, type Wishes } from '../net/read.svelte';
import { session } from '../net/session.svelte';
import type { OwnGroups } from '../protocol';
import { recall, remember } from '../storage';

const EVERY_MS = 15_000;

/** What this browser last learned, so that the lobby can keep a place before the site answers. */
export const hadGroup = (): boolean => recall('grouped') === session.player?.id;

/** Someone who has none asks only once. */
export function readOwnGroups(wishes?: Wishes<OwnGroups>): Read<OwnGroups> {
  const list = read('GET /api/me/groups', {
    everyMs: ({ groups }) => (groups.length ? EVERY_MS : undefined),
    ...wishes,
  });
  $effect(() => {
    if (list.value && list.fresh) remember('grouped', list.value.groups.length > 0 && session.player?.id);
  });
  return list;
}
