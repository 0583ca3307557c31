import { preferences } from '../../state/preferences.svelte';
import { SUITS } from '../../ui/cards/suits';

/** A suit's colour. Only our own deck has four. */
export const inkOf = (suit: string): string =>
  SUITS[preferences.deck === 'clear' ? suit : 'DH'.includes(suit) ? 'H' : 'S'].ink;
