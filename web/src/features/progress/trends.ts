import { type Read, read } from '../../net/read.svelte';
import type { Progress } from '../../protocol';

const ASK_AGAIN_MS = 3000;
const LONGEST_WAIT_MS = 30_000;

/** Asking has waiting deals judged, so it asks until none waits: less and less often while nothing moves. */
export function readProgress(): Read<Progress> {
  let [before, waitMs] = [0, 0];
  return read('GET /api/me/progress', {
    everyMs({ pending }) {
      waitMs = pending === before ? Math.min(waitMs * 1.5, LONGEST_WAIT_MS) : ASK_AGAIN_MS;
      before = pending;
      return pending ? waitMs : undefined;
    },
  });
}
