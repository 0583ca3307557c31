/**
 * The one way to read from the site. TanStack Query does the same, but the lobby reads too, and its core alone would add
 * 9 KB to the first load; waiting for the cookie, "come later" and a change of player would still be written here.
 */
import { untrack } from 'svelte';
import { addressOf, type AnswerTo, type ApiError, call, type Given, keyIn, type Route } from './api';
import { errorText, type OwnWords } from './errors';
import { type Follower, Reading, type Source } from './reading.svelte';

export type Readable = Extract<Route, `GET ${string}`>;

type Beginnings<Path> = Path extends `${infer First}/${infer Rest}`
  ? First | `${First}/${Beginnings<Rest>}`
  : Path;
/** How the paths of some readable routes begin, such as `'/api/mod'`. */
export type Beginning = Exclude<
  Beginnings<Readable extends `GET ${infer Path}` ? Path : never>,
  '' | `${string}{${string}`
>;

export interface Circumstances {
  /** Whose answers they are. Nothing is read while that is unknown, and nothing is left for the next. */
  reader: () => string | undefined;
  outage: () => boolean;
  hidden: () => boolean;
}

export interface Read<T> {
  /** The last answer. It stays while the next is awaited, and through a failure that may pass. */
  readonly value: T | undefined;
  /** `value` is not one that was kept from an earlier visit. */
  readonly fresh: boolean;
  readonly failure: ApiError | undefined;
  /** The failure in words, or else empty. */
  readonly problem: string;
  refresh: () => Promise<void>;
  /** For a press: the failure goes until the next answer. */
  retry(source?: Source<T>): Promise<void>;
}

export interface Wishes<T> extends Follower<T> {
  /** While this is false, nothing is read and there is no value. */
  when?: () => unknown;
  /** It is read again whenever this changes. */
  version?: () => unknown;
  words?: () => OwnWords;
  /** How long an answer may take. */
  seconds?: number;
}

export type Named<R extends Route> =
  Record<never, never> extends Given<R> ? { given?: () => Given<R> } : { given: () => Given<R> };
type Options<R extends Route> = Wishes<AnswerTo<R>> & Named<R>;

let circumstances = $state.raw<Circumstances>();
const reader = $derived(circumstances?.reader());

const readings = $derived(circumstances && reader ? new Map<string, Reading<unknown>>() : undefined);

/** It starts afresh. */
export function readUnder(present: Circumstances): void {
  circumstances = present;
}

/** After anything that may have made the page miss a change. */
export function wakeReadings(): void {
  readings?.forEach((reading) => reading.wake());
}

/** After a change: reads again what is on show at these paths, and forgets all that was kept for Back. */
export async function outdate(...changed: Beginning[]): Promise<void> {
  await Promise.all(
    Array.from(readings ?? [], ([address, reading]) =>
      reading.followed
        ? changed.some((path) => address.startsWith(path)) && reading.refresh()
        : reading.forget(),
    ),
  );
}

/** As `read`, from any source. `subject` gives its address with it. */
export function readFrom<T>(subject: () => [address: string, source: Source<T>], wishes: Wishes<T>): Read<T> {
  const { when = () => true, version, words } = wishes;
  const reading = $derived.by(() => {
    if (!readings || !when()) return undefined;
    const [address] = subject();
    if (!readings.has(address)) readings.set(address, new Reading(circumstances!.hidden));
    return readings.get(address) as Reading<T>;
  });
  const latest = $derived(version?.());

  $effect(() => {
    const followed = reading;
    return untrack(() => followed?.follow(subject()[1], wishes, circumstances!.outage()));
  });
  let seen: unknown;
  $effect(() => {
    if (seen !== (seen = latest)) untrack(() => reading?.wake());
  });

  return {
    get value() {
      return reading?.value;
    },
    get fresh() {
      return !!reading?.fresh;
    },
    get failure() {
      return reading?.failure;
    },
    get problem() {
      return reading?.failure ? errorText(reading.failure, words?.()) : '';
    },
    refresh: async () => untrack(() => reading?.refresh(subject()[1])),
    async retry(source) {
      if (reading) reading.failure = undefined;
      await reading?.refresh(source);
    },
  };
}

/** Follows a route's answer for the life of the component, or the effect, that calls this. */
export function read<R extends Readable>(
  route: R,
  ...options: Record<never, never> extends Options<R> ? [Options<R>?] : [Options<R>]
): Read<AnswerTo<R>>;
export function read(route: Readable, options: Wishes<never> & { given?: () => object } = {}): Read<unknown> {
  return readFrom(() => {
    // Fixed now, so that no later try asks for what the component has moved on to.
    const given = options.given?.() as never;
    // Another key may get another answer.
    const address = addressOf(route, given) + (keyIn(given) ?? '');
    return [address, () => call(route, given, options.seconds) as Promise<never>];
  }, options);
}

/** For what is read for as long as the page is open. */
export function forThePage<T>(make: () => T): T {
  let made!: T;
  $effect.root(() => void (made = make()));
  return made;
}
