import { type Read, read } from '../../net/read.svelte';
import type { Daily } from '../../protocol';
import { keep } from '../../ui/navigation/places.svelte';
import { isDay } from './days';

const REFRESH_MS = 30_000;
const UNSETTLED_REFRESH_MS = 2000;

/** A deck may be ending, or awaits judging. */
const isUnsettled = ({ decks, you }: Daily): boolean =>
  decks.some((deck) => deck.state === 'started' || (deck.state === 'played' && deck.points_lost === null)) ||
  (!you && decks.every((deck) => deck.state === 'played'));

const reachedLastDeck = ({ decks }: Daily): boolean => decks.at(-1)?.state !== 'new';

/** Also as the day turns. */
const everyMs = (daily: Daily): number =>
  isUnsettled(daily)
    ? UNSETTLED_REFRESH_MS
    : Math.min(REFRESH_MS, 1000 * ((daily.seconds_left ?? Infinity) + 1));

/** Today, unless the reader has yet to see how their last deck of an earlier day went. Make it as a component starts. */
export class OwnDay {
  readonly today = read('GET /api/daily', { everyMs });
  /** The day whose result the reader may be waiting for, if any. */
  #awaited = $state('');
  readonly #earlier = read('GET /api/daily', {
    when: () => this.isPast,
    given: () => ({ day: this.#awaited }),
    everyMs,
  });

  /** `named` is what the address says, which a last deck's table sets to its day. */
  constructor(named: string) {
    if (isDay(named)) this.#awaited = named;
    // They may be leaving to play, and come Back after midnight.
    keep(
      'day',
      () => this.#awaited || (!this.today.value?.you && this.today.value?.day) || '',
      (was) => (this.#awaited = was),
    );
    $effect(() => {
      const { value, fresh } = this.shown;
      if (!value || !fresh) return;
      this.#awaited = reachedLastDeck(value) && (this.isPast || isUnsettled(value)) ? value.day : '';
    });
  }

  get isPast(): boolean {
    return !!this.#awaited && this.#awaited < (this.today.value?.day ?? '');
  }

  get shown(): Read<Daily> {
    return this.isPast ? this.#earlier : this.today;
  }

  moveOn(): void {
    this.#awaited = '';
  }
}
