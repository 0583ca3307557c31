import { ApiError, isRefusal } from './api';
import { comeLater, mayPass, retryMs } from './later';

/** A deal or a game is stored a moment after it ends, so its absence is not believed at first. */
const UNSTORED_RETRY_MS = [100, 200, 400, 800, 1500];
const KEPT_MS = 600_000;

export type Source<T> = () => Promise<T>;

export interface Follower<T> {
  /** How soon after an answer to ask again. A function gives `undefined` for no need. */
  everyMs?: number | ((value: T) => number | undefined);
  /** The answer does not change, so once it has come it is not asked for again. */
  lasting?: boolean;
}

/** One address's answer, kept fresh while anything follows it, and kept for a while after that. */
export class Reading<T> {
  value = $state.raw<T>();
  failure = $state.raw<ApiError>();
  /** `value` has come since it was last followed, and is not from an earlier visit. */
  fresh = $state(false);

  #followers: Follower<T>[] = [];
  #source?: Source<T>;
  #asked = 0;
  #answered = 0;
  #failures = 0;
  #retryAt = Infinity;
  #queued?: Promise<void>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly hidden: () => boolean) {}

  get followed(): boolean {
    return this.#followers.length > 0;
  }

  get #asking(): boolean {
    return !!this.#queued || this.#answered < this.#asked;
  }

  /** `outage` is shown at once if there is nothing else to show. Returns the way to stop. */
  follow(source: Source<T>, follower: Follower<T>, outage = false): () => void {
    this.#source = source;
    if (this.#followers.push(follower) === 1) {
      if (!comeLater(this.failure)) {
        this.#failures = 0;
        this.failure = outage && !this.value ? new ApiError('unavailable') : undefined;
      }
      this.wake();
    }
    this.#schedule();
    return () => {
      this.#followers.splice(this.#followers.indexOf(follower), 1);
      if (this.followed) return;
      this.fresh = false;
      this.#schedule();
    };
  }

  /** Asks again, unless there is no need or the site has said to come later. */
  wake(): void {
    const told = comeLater(this.failure) && Date.now() < this.#retryAt;
    const settled = this.#followers.every(({ lasting }) => lasting) && (this.value || this.#asking);
    if (this.followed && !told && !settled) void this.refresh();
  }

  /** Never throws. Calls that come together make one request. */
  refresh(source: Source<T> | undefined = this.#source): Promise<void> {
    return (this.#queued ??= Promise.resolve().then(() => this.#ask(source)));
  }

  forget(): void {
    this.value = undefined;
    this.#answered = ++this.#asked;
  }

  async #ask(source?: Source<T>): Promise<void> {
    this.#queued = undefined;
    if (!source) return;
    const number = ++this.#asked;
    clearTimeout(this.#timer);
    const [outcome] = await Promise.allSettled([source()]);
    // A slow answer from before an act would undo it on the screen.
    if (number < this.#answered) return;
    this.#answered = number;
    this.#retryAt = Infinity;
    if (outcome.status === 'rejected') this.#fail(outcome.reason);
    else {
      this.value = outcome.value;
      this.fresh = this.followed;
      this.failure = undefined;
      this.#failures = 0;
    }
    this.#schedule();
  }

  #fail(error: ApiError): void {
    const unstored = isRefusal(error, 'no_deal', 'no_game');
    const earlier = this.#failures++;
    const soon = unstored && UNSTORED_RETRY_MS[earlier];
    if (unstored || mayPass(error)) this.#retryAt = Date.now() + (soon || retryMs(error, earlier));
    // What the site now refuses is no longer the reader's to see.
    if (!mayPass(error)) this.value = undefined;
    if (!soon) this.failure = error;
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (!this.followed) this.#timer = setTimeout(() => this.forget(), KEPT_MS);
    if (!this.followed || this.#asking) return;
    const { value } = this;
    const wishes = this.#followers.map(
      ({ everyMs }) => (typeof everyMs === 'function' ? value && everyMs(value) : everyMs) || Infinity,
    );
    const waitMs = this.#retryAt < Infinity ? this.#retryAt - Date.now() : Math.min(...wishes);
    // A hidden tab asks when it is next seen.
    if (waitMs < Infinity) this.#timer = setTimeout(() => this.hidden() || this.refresh(), waitMs);
  }
}
