import { call } from '../../../net/api';
import type { Outbox } from '../../../net/outbox.svelte';
import { type Read, readFrom } from '../../../net/read.svelte';
import { session } from '../../../net/session.svelte';
import type { Puzzle, Puzzles } from '../../../protocol';
import { Action } from '../../../state/action.svelte';
import { keep } from '../../../ui/navigation/places.svelte';
import { memory } from '../../offline/memory';

const ANSWERS = 'POST /api/me/puzzles/{puzzle}';

/** A player's way through their puzzles. A verdict waits for nobody: each puzzle comes with its answers. */
export class Solver {
  readonly list: Read<Puzzles> = readFrom(() => ['/api/me/puzzles', () => this.#fetch()], {
    version: () => this.outbox.stuck,
  });
  /** The one on the table, which stays there whatever the list becomes. */
  puzzle = $state.raw<Puzzle>();
  picked = $state<string | null>(null);

  /** The cards that were picked, by puzzle, since that list came. */
  #since = $state.raw<{ list?: Puzzles; cards: Record<string, string> }>({ cards: {} });
  readonly #moving = new Action();

  /** After the answers that wait, or it would bring their puzzles again. */
  async #fetch(): Promise<Puzzles> {
    const kept = session.link === 'lost' && memory()?.puzzles;
    if (kept) return kept;
    await this.outbox.send();
    // eslint-disable-next-line no-restricted-syntax -- it is the source of a read
    return call('GET /api/me/puzzles');
  }

  /** Make it as a component starts. */
  constructor(private readonly outbox: Outbox) {
    keep(
      'verdict',
      () => (this.picked ? { player: outbox.player(), puzzle: this.puzzle, picked: this.picked } : null),
      ({ player, ...verdict }) => player === outbox.player() && Object.assign(this, verdict),
    );
    $effect(() => {
      if (this.list.fresh || this.list.failure) this.puzzle ??= this.#unanswered;
    });
  }

  get right(): boolean {
    return !!this.picked && !!this.puzzle?.play.solutions.includes(this.picked);
  }

  /** The site's counts, with the answers that it had not heard. */
  get counts(): Pick<Puzzles, 'solved' | 'own'> {
    const { puzzles = [], solved = 0, own = 0 } = this.list.value ?? {};
    const right = puzzles.filter(({ id, play }) => play.solutions.includes(this.#cards[id]));
    return { solved: solved + right.length, own: own - right.filter(({ deal }) => deal).length };
  }

  /** The answers that the list may not know of. */
  get #cards(): Record<string, string> {
    const cards = this.#since.list === this.list.value ? { ...this.#since.cards } : {};
    for (const { puzzle, body } of this.outbox.unsent(ANSWERS)) cards[puzzle] = body.card;
    if (this.puzzle && this.picked) cards[this.puzzle.id] = this.picked;
    return cards;
  }

  get #unanswered(): Puzzle | undefined {
    return this.list.value?.puzzles.find(({ id }) => !this.#cards[id]);
  }

  pick(card: string): void {
    if (!this.puzzle || this.picked) return;
    this.picked = card;
    this.#since = { list: this.list.value, cards: this.#cards };
    this.outbox.post(ANSWERS, { puzzle: this.puzzle.id, body: { card } });
  }

  /** Asks each time, since another tab may have solved some. Without the site, those in hand will do. */
  next(outage = false): Promise<boolean> {
    return this.#moving.run(async () => {
      if (!outage) await this.outbox.send();
      if (!outage && !this.outbox.stuck) await this.list.retry();
      this.picked = null;
      this.puzzle = this.#unanswered;
    });
  }
}
