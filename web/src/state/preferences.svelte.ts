/** This device's settings. Assign to a field of `preferences`, and it is applied and remembered. */
import { recall, remember } from '../storage';
import { type Back, BACKS, type Deck, DECKS, look } from '../ui/cards/look.svelte';
import { largeText } from '../ui/theme/largeText.svelte';

/** The theme has their colours. */
export const FELTS = ['teal', 'green', 'cobalt', 'claret', 'coffee'] as const;

export type Felt = (typeof FELTS)[number];

interface Preferences {
  deck: Deck;
  back: Back;
  felt: Felt;
  largeText: boolean;
  /** Silences effects and music alike. */
  muted: boolean;
  soundVolume: number;
  music: boolean;
  musicVolume: number;
  /** It only counts up; the jukebox goes round its list. */
  track: number;
  vibrate: boolean;
  /** The computers' pace, at a table with no other person. */
  quick: boolean;
  /** Whether turns are timed where the player may choose: alone, and as the host of a private table. */
  clock: boolean;
}

const KEY = 'preferences';

function oneOf<T>(choices: readonly T[], value: unknown, otherwise: T): T {
  return choices.find((choice) => choice === value) ?? otherwise;
}

function volume(value: unknown, otherwise: number): number {
  return typeof value === 'number' && value >= 0 && value <= 1 ? value : otherwise;
}

export function savedPreferences(): Preferences {
  const saved = recall<Partial<Record<keyof Preferences, unknown>>>(KEY) ?? {};
  // Settings saved without `quick` are from when a large screen was given the French deck unasked.
  const large = matchMedia('(min-width: 601px) and (min-height: 501px)').matches;
  if (large && saved.deck === 'french' && saved.quick === undefined) delete saved.deck;
  return {
    deck: oneOf(DECKS, saved.deck, 'clear'),
    back: oneOf(BACKS, saved.back, 'iznik'),
    felt: oneOf(FELTS, saved.felt, 'teal'),
    largeText: saved.largeText === true,
    muted: saved.muted === true,
    soundVolume: volume(saved.soundVolume, 0.7),
    music: saved.music === true,
    musicVolume: volume(saved.musicVolume, 0.6),
    track: Number.isSafeInteger(saved.track) ? Math.abs(Number(saved.track)) : 0,
    vibrate: saved.vibrate !== false,
    quick: saved.quick === true,
    clock: saved.clock !== false,
  };
}

export const preferences = $state(savedPreferences());

// Another tab's change is taken over, or this tab's next change would undo it.
addEventListener('storage', ({ key }) => {
  if (key?.endsWith(KEY)) Object.assign(preferences, savedPreferences());
});

$effect.root(() => {
  $effect(() => remember(KEY, preferences));
  $effect.pre(() => void Object.assign(look, { deck: preferences.deck, back: preferences.back }));
  $effect(() => void (document.documentElement.dataset.felt = preferences.felt));
  $effect.pre(() => {
    largeText.on = document.documentElement.toggleAttribute('data-large-text', preferences.largeText);
  });
});
