/** Which of the listed tables the lobby shows, and in which places. */
import type { Listing } from '../../protocol';

const FEWEST_FREE = 2;
const MOST_FREE = 3;
const QUIET_UP_TO = 3;

export interface Room {
  tables: Listing[];
  /** Its tables are set out large, in staggered rows. That holds until it is laid out again. */
  quiet: boolean;
}

const isEmpty = (table?: Listing): boolean => table?.phase === 'empty';

/** The occupied tables, and then as many free ones as fill a quiet room's last row. */
export function layOut(listed: Listing[]): Room {
  const occupied = listed.filter((table) => !isEmpty(table));
  const quiet = occupied.length <= QUIET_UP_TO;
  const count = quiet && occupied.length % 2 === 0 ? MOST_FREE : FEWEST_FREE;
  const free = listed.filter(isEmpty);
  // The lowest numbers are kept for the places in front, so that the room is in order once those are given up.
  const later = free.filter(({ number }) => number > occupied.length);
  return { tables: [...occupied, ...(later.length < count ? free : later).slice(0, count)], quiet };
}

/**
 * The room after a change, in which no table has moved. Newcomers get the first free table's place, as if they had sat
 * down there, and a place that is given up gets a free table. `aimedAt` is the number of one that must not give way.
 */
export function keepPlaces({ tables, quiet }: Room, listed: Listing[], aimedAt?: number): Room {
  const places = tables.map(({ number }) => listed.find((table) => table.number === number));
  const unseen = listed.filter((table) => !places.includes(table));
  const givesWay = (table?: Listing) => isEmpty(table) && table?.number !== aimedAt;
  const spareFor = (place: number) => {
    const spare = listed.filter((table) => isEmpty(table) && !places.includes(table));
    return spare.find((table) => table.number > place && unseen.includes(table)) ?? spare[0];
  };
  const free = () => places.filter(isEmpty).length;

  for (const newcomer of unseen.filter((table) => !isEmpty(table))) {
    const place = places.includes(undefined) ? places.indexOf(undefined) : places.findIndex(givesWay);
    places[place < 0 ? places.length : place] = newcomer;
  }
  for (const place of places.keys()) places[place] ??= spareFor(place);
  while (free() < FEWEST_FREE && spareFor(places.length)) places.push(spareFor(places.length));
  while (free() > MOST_FREE && givesWay(places.at(-1))) places.pop();
  return { tables: places.filter((table) => !!table), quiet };
}
