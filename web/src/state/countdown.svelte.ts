import { session } from '../net/session.svelte';
import type { ClockView } from '../protocol';

const TICK_MS = 200;
const URGENT_SECONDS = 5;
const SHORT_MS = 10_000;

/** A table's clock, counted on from the moment its frame arrived: the device's own time plays no part. */
export class Countdown {
  private remaining = $state<number | null>(null);
  private total = $state(1);
  private ticker: ReturnType<typeof setInterval> | undefined;

  readonly seconds = $derived(this.remaining === null ? null : Math.ceil(this.remaining / 1000));
  readonly urgent = $derived(this.seconds !== null && this.seconds <= URGENT_SECONDS);
  /** Time for a spoken warning, which takes longer to take in than a red ring. */
  readonly short = $derived(this.remaining !== null && this.remaining <= Math.min(SHORT_MS, this.total / 2));
  readonly share = $derived((this.remaining ?? 0) / this.total);

  set(clock: ClockView | null, paused: boolean): void {
    this.stop();
    this.remaining = clock && clock.remaining_ms;
    if (!clock) return;
    this.total = clock.total_ms;
    if (paused) return;
    let [left, last] = [clock.remaining_ms, performance.now()];
    this.ticker = setInterval(() => {
      const now = performance.now();
      // An outage costs nobody a turn, and the first view after it has the true time.
      if (session.tablesAnswer) this.remaining = left = Math.max(0, left - (now - last));
      last = now;
    }, TICK_MS);
  }

  stop(): void {
    clearInterval(this.ticker);
  }
}
