import { seatOfPly } from '../../../cards/seats';
import { puzzles as t } from '../../../i18n/texts';
import type { Puzzle } from '../../../protocol';
import { placeOf, type Place } from '../../../ui/figures/places';

export interface PuzzleSeat {
  number: number;
  place: Place;
  name: string;
  /** Its cards so far. */
  plays: (string | null)[];
}

export const solversSeat = ({ table }: Puzzle): number => table.turn ?? 0;

/** In the order of play, from the seat that led the deal. A puzzle names nobody, so seats go by their places. */
export function seatsOf(puzzle: Puzzle): PuzzleSeat[] {
  const { rules, table } = puzzle;
  return table.hands.map((_, order) => {
    const number = seatOfPly(table.dealer, rules.seats, order);
    const place = placeOf(number, rules.seats, solversSeat(puzzle));
    const name =
      place === 2 && rules.partners
        ? t.partner
        : [t.places.you, t.places.right, t.places.opposite, t.places.left][place];
    return { number, place, name, plays: table.plays.filter((_, ply) => ply % rules.seats === order) };
  });
}
