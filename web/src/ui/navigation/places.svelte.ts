/** Where the reader was on each entry of this tab's history, so that Back, Forward and a reload return there. */
import { tick } from 'svelte';
import { recall, remember } from '../../storage';
import { focusNow, returnToSpot, type Spot, spotSought } from './spot';

const MOST_PLACES = 50;

export interface Place {
  /** Its entries in the history have this in their state. */
  key: number;
  address: string;
  /** The key of the entry before it. */
  from?: number;
  spot?: Spot;
  kept: Record<string, unknown>;
}

interface Keeper {
  name: string;
  now: (to: string) => unknown;
}

let places = recall<Place[]>('places', 'sessionStorage') ?? [];
let keepers: Keeper[] = [];
let current: Place | undefined;
/** The screen on show is not yet that of the current place. */
let passing = false;

export const placeOf = (key: number | undefined): Place | undefined =>
  places.find((each) => each.key === key);

export const newPlace = (address: string, from?: number): Place => ({
  key: Math.random(),
  address,
  from,
  kept: {},
});

/** Call it before the screen changes. `to` is the next address, and empty if the page itself is going. */
export function notePlace(to = ''): void {
  if (!current || passing) return;
  current.spot = spotSought() ?? { top: scrollY, focus: focusNow() };
  for (const { name, now } of keepers) current.kept[name] = now(to);
  remember('places', places, 'sessionStorage');
}

export function enter(place: Place): void {
  if (place === current) return;
  notePlace(place.address);
  current = place;
  passing = true;
  void tick().then(() => (passing = false));
  places = [...places.filter((other) => other !== place), place].slice(-MOST_PLACES);
  returnToSpot(place.spot);
}

/** For a new player, to whom none of it belongs. */
export function forgetPlaces(): void {
  for (const place of places) place.kept = {};
}

/**
 * Keeps a piece of the calling component's state with the place. `name` is its own on the screen.
 * `now` gives it as JSON, and is told where the reader is going; `restore` is called at once if they are coming back.
 */
export function keep<T>(name: string, now: (to: string) => T, restore: (was: NonNullable<T>) => void): void {
  const was = current?.kept[name] as T;
  delete current?.kept[name];
  if (was != null) restore(was);
  const keeper = { name, now };
  $effect(() => {
    // Of two with one name, the first to be shown is noted last.
    keepers = [keeper, ...keepers];
    return () => (keepers = keepers.filter((other) => other !== keeper));
  });
}
