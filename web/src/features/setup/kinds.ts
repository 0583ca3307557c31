/** The usual kinds of game against computers. */
import type { Options, Setup } from '../../protocol';
import { AGAINST_COMPUTERS, resize } from './setup';

export const SEATS = [4, 2] as const;
export const GAMES: Pick<Options, 'target' | 'bluff'>[] = [
  { target: null, bluff: false },
  { target: 101, bluff: false },
  { target: null, bluff: true },
];

export function usualKind(
  seats: Options['seats'],
  game: (typeof GAMES)[number],
  level: Options['level'],
): Setup {
  const setup = { ...AGAINST_COMPUTERS, options: { ...AGAINST_COMPUTERS.options, ...game, level } };
  resize(setup, seats);
  return setup;
}
