import type { ClockView } from '../protocol';

const TICK_MS = 200;
const URGENT_SECONDS = 5;

/** A table's clock, counted on from the moment its frame arrived: the device's own time plays no part. */
export class Countdown {
  private remaining = $state<number | null>(null);
  private total = $state(1);
  private ticker: ReturnType<typeof setInterval> | undefined;

  readonly seconds = $derived(this.remaining === null ? null : Math.ceil(this.remaining / 1000));
  readonly urgent = $derived(this.seconds !== null && this.seconds <= URGENT_SECONDS);
  readonly share = $derived((this.remaining ?? 0) / this.total);

  set(clock: ClockView | null, paused: boolean): void {
    this.stop();
    this.remaining = clock && clock.remaining_ms;
    if (!clock) return;
    this.total = clock.total_ms;
    if (paused) return;
    const end = performance.now() + clock.remaining_ms;
    this.ticker = setInterval(() => (this.remaining = Math.max(0, end - performance.now())), TICK_MS);
  }

  stop(): void {
    clearInterval(this.ticker);
  }
}
