import type { History } from '../../protocol';

/** Few enough to leave what lies under the list within reach. */
const AT_FIRST = 8;

/** A player's history, as far as it has been fetched. */
export class Games<Page extends History = History> {
  history = $state.raw<Page | null>(null);
  /** What the latest request threw. */
  failure = $state.raw<unknown>(null);
  busy = $state(false);
  private folded = $state(true);

  readonly shown = $derived(this.history?.games.slice(0, this.folded ? AT_FIRST : undefined) ?? []);
  private readonly hidden = $derived((this.history?.games.length ?? 0) - this.shown.length);
  readonly hasOlder = $derived(this.hidden > 0 || !!this.history?.next);

  constructor(private readonly fetch: (before?: string | null) => Promise<Page>) {}

  async fetchPage(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.failure = null;
    try {
      const page = await this.fetch(this.history?.next);
      this.history = { ...page, games: [...(this.history?.games ?? []), ...page.games] };
    } catch (error) {
      this.failure = error;
    }
    this.busy = false;
  }

  showOlder(): void {
    if (!this.hidden) void this.fetchPage();
    this.folded = false;
  }
}
