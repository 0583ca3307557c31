/** Quarter turns anticlockwise from the bottom of the screen: bottom, right, top, left. */
export type Place = 0 | 1 | 2 | 3;

const PLACES: Record<number, Place[]> = { 2: [0, 2], 3: [0, 1, 3], 4: [0, 1, 2, 3] };

/** Where a seat is drawn when the seat `bottom` is nearest the reader. */
export function placeOf(seat: number, seats: number, bottom = 0): Place {
  return PLACES[seats][(seat - bottom + seats) % seats];
}

/** A place's direction from the middle of the table. */
export const OUTWARD = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];
