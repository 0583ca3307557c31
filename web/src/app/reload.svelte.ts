import { keptBuild } from '../net/build';
import { session } from '../net/session.svelte';
import { recall, remember } from '../storage';
import { missingParts } from '../ui/Lazy.svelte';

const AT_MOST_EVERY_MS = 30_000;

/**
 * After an upgrade the old files are gone, and after an outage a browser does not ask again for one that failed.
 * The address names the table, so a reload lands in the same seat.
 */
export function reloadForMissingParts(): void {
  $effect(() => {
    if (!missingParts.size || session.link !== 'open') return;
    const sinceLast = Math.abs(Date.now() - (recall<number>('reloaded') ?? 0));
    remember('reloaded', Date.now());
    // A kept page is replaced by the site's, so its reload cannot loop.
    if (keptBuild || sinceLast > AT_MOST_EVERY_MS) location.reload();
  });
}
