import { request } from '../../net/api';
import type { Progress } from '../../protocol';

const ASK_AGAIN_MS = 3000;
const LONGEST_WAIT_MS = 30_000;

/** The player's progress, kept fresh while deals are being judged. */
export class Trends {
  progress = $state.raw<Progress | null>(null);
  failed = $state(false);
  readonly answered = $derived(!!this.progress || this.failed);

  /** Returns the way to stop. It asks less and less often while nothing moves. */
  follow(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    const ask = async (waitedMs: number) => {
      const answer = await request<Progress>('GET', '/me/progress').catch(() => null);
      if (stopped) return;
      const moved = answer && answer.pending !== this.progress?.pending;
      const waitMs = moved ? ASK_AGAIN_MS : Math.min(waitedMs * 1.5, LONGEST_WAIT_MS);
      this.failed = !answer;
      this.progress = answer ?? this.progress;
      if (!answer || answer.pending) timer = setTimeout(ask, waitMs, waitMs);
    };
    void ask(ASK_AGAIN_MS);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }
}
