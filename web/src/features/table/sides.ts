import { sameSide, sideCount, sideOf } from '../../cards/seats';
import { common } from '../../i18n/texts';
import { session } from '../../net/session.svelte';
import type { ChairView, TableUpdate } from '../../protocol';
import { namesOf, seatName } from '../../ui/figures/chairs';
import { chairsOfStints, lastStints, stintOf } from '../../ui/figures/stints';

export interface Side {
  index: number;
  /** Nearest the reader first. */
  seats: number[];
  name: string;
  shortName: string;
  /** Their own names, even where `name` is "Us" or "Them". */
  people: string;
  mine: boolean;
}

const letters = (word: string) => word.match(/\P{M}\p{M}*/gu) ?? [];

/** "Semaver" gives "Sem", "Ayşe Kaya" gives "AK", and "Tarçın 33" gives "T33". */
function abbreviate(name: string): string {
  const words = name.split(' ');
  const kept = words.map((word) => (words.length === 1 || /^\d+$/.test(word) ? word : letters(word)[0]));
  return letters(kept.join('')).slice(0, 3).join('');
}

/** In order of play, starting with the reader's. */
function arrange(chairs: ChairView[], partners: boolean, reader: number | undefined): Side[] {
  const count = sideCount(chairs.length, partners);
  const inOrder = chairs.map((_, step) => ((reader ?? 0) + step) % chairs.length);
  return inOrder.slice(0, count).map((first) => {
    const seats = inOrder.filter((seat) => sameSide(seat, first, count));
    const mine = first === reader;
    const people = namesOf(chairs, seats);
    const team = mine ? common.us : common.them;
    const pronoun = reader !== undefined && partners ? team : mine ? common.you : undefined;
    const initials = seats.map((seat) => abbreviate(seatName(chairs, seat).name)).join(' & ');
    return {
      index: sideOf(first, count),
      seats,
      name: pronoun ?? people,
      shortName: pronoun ?? initials,
      people,
      mine,
    };
  });
}

/** The sides as people sit now. */
export function seatedSides({ table, you }: TableUpdate): Side[] {
  return arrange(table.chairs, table.options.partners, you?.seat);
}

/** The sides of the game on show. Once it has ended, they stay as they were whoever comes or goes. */
export function sidesOf(update: TableUpdate): Side[] {
  const result = update.table.game?.result;
  if (!result) return seatedSides(update);
  const holders = lastStints(result);
  const own = stintOf(result, session.player?.id);
  const seat = own && holders.includes(own) ? own.seat : undefined;
  return arrange(chairsOfStints(holders), result.options.partners, seat);
}
