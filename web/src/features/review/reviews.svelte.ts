import { api } from '../../net/api';
import { comeLaterMs } from '../../net/later';
import type { Review } from '../../protocol';

/** No field is set while Hard thinks. */
export interface Answer {
  review?: Review;
  error?: unknown;
  /** The site was too busy, and will be asked again. */
  later?: boolean;
}

/** Hard's review of each seat of one deal, fetched when first wanted. */
export class Reviews {
  #seats = $state<Record<number, Answer>>({});
  #stopped = false;

  constructor(private readonly deal: string) {}

  of(seat: number): Answer {
    return this.#seats[seat] ?? {};
  }

  async fetch(seat: number): Promise<void> {
    if (seat in this.#seats && !this.#seats[seat].error) return;
    this.#seats[seat] = {};
    await this.#ask(seat);
  }

  stop(): void {
    this.#stopped = true;
  }

  async #ask(seat: number): Promise<void> {
    if (this.#stopped) return;
    try {
      this.#seats[seat] = { review: await api.review(this.deal, seat) };
    } catch (error) {
      const wait = comeLaterMs(error);
      this.#seats[seat] = wait ? { later: true } : { error };
      if (wait) setTimeout(() => this.#ask(seat), wait);
    }
  }
}
