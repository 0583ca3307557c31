import { isRed, suitOf } from '../../cards/cards';
import { look } from './look.svelte';

/** Each suit's sign, 20 units square about the origin, and its ink and wash in our own four-colour deck. */
export const SIGNS: Record<string, { path: string; ink: string; wash: string }> = {
  C: {
    path: 'M0-10A4.7 4.7 0 0 1 3.6-2.3A4.7 4.7 0 1 1 1 4Q1.3 8 4 10H-4Q-1.3 8-1 4A4.7 4.7 0 1 1-3.6-2.3A4.7 4.7 0 0 1 0-10Z',
    ink: '#0c7340',
    wash: '#d3e8cd',
  },
  D: {
    path: 'M0-10.5Q3.5-4.5 8.5 0Q3.5 4.5 0 10.5Q-3.5 4.5-8.5 0Q-3.5-4.5 0-10.5Z',
    ink: '#1650c0',
    wash: '#d3e1f3',
  },
  H: {
    path: 'M0 10C-3 5-9.7 1-9.7-4.2C-9.7-10.5-1.6-11 0-5C1.6-11 9.7-10.5 9.7-4.2C9.7 1 3 5 0 10Z',
    ink: '#c9241f',
    wash: '#f9d9cb',
  },
  S: {
    path: 'M0-10.5C3-6 9.3-3 9.3 2C9.3 7 3 8 1 4Q1.3 8 4 10H-4Q-1.3 8-1 4C-3 8-9.3 7-9.3 2C-9.3-3-3-6 0-10.5Z',
    ink: '#1d1c26',
    wash: '#e2ddd3',
  },
};

/** A card's colour in the chosen deck. Only our own has four. */
export const inkOf = (card: string): string =>
  SIGNS[look.deck === 'clear' ? suitOf(card) : isRed(card) ? 'H' : 'S'].ink;
