import { untrack } from 'svelte';
import { contacts } from './contacts.svelte';

const EVERY_MS = 5_000;

/** Keeps an answer fresh for the life of a component, since engines come and go unannounced. */
export class Polled<Answer> {
  now = $state.raw<Answer | null>(null);
  /** What the latest fetch threw. */
  failure = $state.raw<unknown>(null);
  private asked = 0;

  constructor(private readonly fetch: () => Promise<Answer>) {
    $effect(() => {
      if (!contacts.reachable) return;
      untrack(() => this.refresh());
      const timer = setInterval(() => document.hidden || this.refresh(), EVERY_MS);
      return () => clearInterval(timer);
    });
  }

  async refresh(): Promise<void> {
    const turn = ++this.asked;
    try {
      const answer = await this.fetch();
      if (turn === this.asked) [this.now, this.failure] = [answer, null];
    } catch (error) {
      this.failure = error;
    }
  }
}
