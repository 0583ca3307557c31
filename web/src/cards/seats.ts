/** Who plays with whom, and in what order. A test holds these facts to `pisti_rules`. */

/** Only a table of four has partners. */
export const PARTNERSHIP_SEATS = 4;

export const sideCount = (seats: number, partners: boolean): number => (partners ? 2 : seats);

export const sideOf = (seat: number, sides: number): number => seat % sides;

export const sameSide = (one: number, other: number, sides: number): boolean =>
  sideOf(one, sides) === sideOf(other, sides);

export const partnerOf = (seat: number): number => (seat + 2) % PARTNERSHIP_SEATS;

/** The seat that plays when `ply` cards have been played. */
export const seatOfPly = (dealer: number, seats: number, ply: number): number => (dealer + 1 + ply) % seats;

/** A seat's place in the order of dealing and playing, from 0. */
export const orderOf = (seat: number, dealer: number, seats: number): number =>
  (seat - dealer - 1 + seats) % seats;
