/** The reader's review of a deal, for the life of the component that calls `readOwnReview`. */
import { type Read, read } from '../../net/read.svelte';
import { session } from '../../net/session.svelte';
import type { Review, TableUpdate } from '../../protocol';
import { REVIEW_SECONDS } from '../review/findings';

export const isAssessed = ({ table, you }: TableUpdate): boolean => !!you && !table.guided;

export function readOwnReview(deal: () => string, when: () => boolean): Read<Review> {
  const record = read('GET /api/deals/{deal}', { when, given: () => ({ deal: deal() }), lasting: true });
  // It is -1 for someone who sat down after the deal.
  const seat = $derived(
    record.value?.seats.findIndex(({ player }) => player && player.id === session.player?.id) ?? -1,
  );
  return read('GET /api/deals/{deal}/review/{seat}', {
    when: () => when() && seat >= 0,
    given: () => ({ deal: deal(), seat }),
    lasting: true,
    seconds: REVIEW_SECONDS,
  });
}
