import type { Pages } from '../../net/pages';
import type { History, PastGame } from '../../protocol';
import { keep } from '../../ui/navigation/places.svelte';

type GamesPage = Pick<History, 'games' | 'next'>;

/** Few enough to leave what lies under the list within reach. */
const AT_FIRST = 8;

/** A player's history, as far as the reader has unfolded it. Make it as a component starts. */
export class Games<Page extends GamesPage = GamesPage> {
  readonly pages: Pages<Page>;
  /** In pages. While it is 0, only the first few games are shown. */
  #unfolded = $state(0);
  readonly #atFirst: number;

  /** A second list on one screen needs a `name` of its own. */
  constructor(open: (wanted: () => number) => Pages<Page>, { name = 'games', atFirst = AT_FIRST } = {}) {
    this.#atFirst = atFirst;
    keep(
      name,
      () => this.#unfolded,
      (was) => (this.#unfolded = was),
    );
    this.pages = open(() => this.#unfolded || 1);
  }

  get #held(): Page[] {
    return this.pages.value?.slice(0, this.#unfolded || 1) ?? [];
  }

  get #hidden(): boolean {
    return !this.#unfolded && this.#held[0]?.games.length > this.#atFirst;
  }

  get shown(): PastGame[] {
    return this.#held.flatMap(({ games }) => games).slice(0, this.#unfolded ? undefined : this.#atFirst);
  }

  get hasOlder(): boolean {
    return this.#hidden || !!this.#held.at(-1)?.next;
  }

  /** Older games have been asked for, and have not come. */
  get wanting(): boolean {
    return this.#held.length < this.#unfolded;
  }

  showOlder(): void {
    if (this.wanting && !this.pages.failure) return;
    this.#unfolded = this.#hidden ? 1 : this.#held.length + 1;
    if (this.wanting) void this.pages.more();
  }
}
