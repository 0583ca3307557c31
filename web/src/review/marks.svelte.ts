import { api } from '../net/api';
import type { Mistake } from '../protocol';

/** Hard's marks for each seat of one deal, fetched when first wanted. */
export class Marks {
  #seats = $state<Record<number, { mistakes?: Mistake[]; error?: unknown }>>({});

  constructor(private readonly deal: string) {}

  /** Neither field is set while Hard thinks. */
  of(seat: number): { mistakes?: Mistake[]; error?: unknown } {
    return this.#seats[seat] ?? {};
  }

  async fetch(seat: number): Promise<void> {
    if (seat in this.#seats && !this.#seats[seat].error) return;
    this.#seats[seat] = {};
    this.#seats[seat] = await api.review(this.deal, seat).catch((error) => ({ error }));
  }
}
