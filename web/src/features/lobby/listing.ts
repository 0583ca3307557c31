import { lobby as t } from '../../i18n/texts';
import type { Listing } from '../../protocol';
import { isFree } from '../../ui/figures/chairs';

export const isPlaying = ({ phase }: Listing): boolean => phase === 'playing' || phase === 'between';

/** The word on a table's felt. */
export function stateOf(listing: Listing): string {
  if (listing.phase === 'empty') return t.free;
  if (listing.phase === 'choosing') return t.choosing;
  if (isPlaying(listing)) return t.watch;
  const count = listing.chairs.filter(isFree).length;
  return count ? t.wanted({ count }) : t.waiting;
}
