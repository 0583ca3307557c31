/** Where each card of a shuffled deck goes. The deck check deals it again from the record. */
import type { DealRecord } from '../protocol';
import { isJack } from './cards';
import { orderOf, seatOfPly } from './seats';

/** How many cards a seat is dealt at a time. */
export const PACKET = 4;
/** The first pile's open card lies on this many closed ones. */
const OPEN = 3;

export interface Layout {
  closed: string[];
  open: string;
  buried: string[];
  bottom: string;
  /** The four cards that a seat was dealt for the round that holds this ply. */
  packet: (seat: number, ply: number) => string[];
  /** The seat that plays when `ply` cards have been played. */
  turn: (ply: number) => number;
}

type Shuffled = Pick<DealRecord, 'deck' | 'dealer'> & { rules: { seats: number } };

export function layOut({ deck, dealer, rules: { seats } }: Shuffled): Layout {
  const order = [...deck];
  const buried: string[] = [];
  while (isJack(order[OPEN])) {
    const bottom = order.length - buried.push(order[OPEN]);
    [order[OPEN], order[bottom]] = [order[bottom], order[OPEN]];
  }
  return {
    closed: order.slice(0, OPEN),
    open: order[OPEN],
    buried,
    bottom: order[order.length - 1],
    packet(seat, ply) {
      const dealtBefore = ply - (ply % (PACKET * seats));
      const start = OPEN + 1 + dealtBefore + orderOf(seat, dealer, seats) * PACKET;
      return order.slice(start, start + PACKET);
    },
    turn: (ply) => seatOfPly(dealer, seats, ply),
  };
}
