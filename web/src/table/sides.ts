import { seatName } from '../figures/chairs';
import { common } from '../i18n/common';
import type { TableUpdate } from '../protocol';

export interface Side {
  index: number;
  /** Nearest the reader first. */
  seats: number[];
  name: string;
  mine: boolean;
}

/** The sides in order of play, starting with the one at the bottom of the screen. */
export function sidesOf({ table, you }: TableUpdate): Side[] {
  const { chairs, options } = table;
  const count = options.partners ? 2 : chairs.length;
  const inOrder = chairs.map((_, step) => ((you?.seat ?? 0) + step) % chairs.length);
  return inOrder.slice(0, count).map((first) => {
    const seats = inOrder.filter((seat) => seat % count === first % count);
    const mine = first === you?.seat;
    const names = seats.map((seat) => Object.values(seatName(chairs, seat)).join('')).join(' & ');
    const team = mine ? common.us : common.them;
    const name = you && options.partners ? team : mine ? common.you : names;
    return { index: first % count, seats, name, mine };
  });
}
