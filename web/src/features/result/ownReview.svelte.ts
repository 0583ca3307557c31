/** A deal's record and the reader's review of it, for the life of the component that calls `readOwnReview`. */
import { read } from '../../net/read.svelte';
import { session } from '../../net/session.svelte';
import type { TableUpdate } from '../../protocol';
import { REVIEW_SECONDS } from '../review/grade';

export const isAssessed = ({ table, you }: TableUpdate): boolean => !!you && !table.guided;

export function readOwnReview(deal: () => string, when = () => true) {
  const record = read('GET /api/deals/{deal}', { when, given: () => ({ deal: deal() }), lasting: true });
  // It is -1 for someone who sat down after the deal.
  const seat = $derived(
    record.value?.seats.findIndex(({ player }) => player && player.id === session.player?.id),
  );
  const judged = read('GET /api/deals/{deal}/review/{seat}', {
    when: () => seat !== undefined && seat >= 0,
    given: () => ({ deal: deal(), seat: seat! }),
    lasting: true,
    seconds: REVIEW_SECONDS,
  });
  return { record, judged, cameLater: () => seat === -1 };
}
