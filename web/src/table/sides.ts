import { seatName } from '../figures/chairs';
import { common } from '../i18n/common';
import type { TableUpdate } from '../protocol';

export interface Side {
  index: number;
  /** Nearest the reader first. */
  seats: number[];
  name: string;
  shortName: string;
  mine: boolean;
}

const letters = (word: string) => word.match(/\P{M}\p{M}*/gu) ?? [];

/** "Semaver" gives "Sem", "Ayşe Kaya" gives "AK", and "Tarçın 33" gives "T33". */
function abbreviate(name: string): string {
  const words = name.split(' ');
  const kept = words.map((word) => (words.length === 1 || /^\d+$/.test(word) ? word : letters(word)[0]));
  return letters(kept.join('')).slice(0, 3).join('');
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
    const pronoun = you && options.partners ? team : mine ? common.you : undefined;
    const initials = seats.map((seat) => abbreviate(seatName(chairs, seat).name)).join(' & ');
    return { index: first % count, seats, name: pronoun ?? names, shortName: pronoun ?? initials, mine };
  });
}
