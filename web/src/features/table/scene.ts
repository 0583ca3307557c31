import { orderOf } from '../../cards/seats';
import type { DealView, TableUpdate, TableView, You } from '../../protocol';
import { placeOf, type Place } from '../../ui/figures/places';
import type { Layout } from './layout';
import { sidesOf, type Side } from './sides';

/** A deal as this reader sees it on this screen: what every piece of the board is drawn from. */
export interface Scene {
  view: TableView;
  you: You | null;
  deal: DealView;
  layout: Layout;
  sides: Side[];
  place(seat: number): Place;
  /** Where the captures of this seat's side lie. */
  heapPlace(seat: number): Place;
  /** 0 for the seat that gets its packet first. */
  dealOrder(seat: number): number;
}

/** Stacking order on the board. */
export const LAYER = {
  heap: 10,
  hidden: 20,
  seat: 30,
  pile: 40,
  taking: 200,
  words: 400,
  hand: 500,
  stamp: 600,
};

export function sceneOf(update: TableUpdate, deal: DealView, layout: Layout): Scene {
  const { table: view, you } = update;
  const seats = view.chairs.length;
  const sides = sidesOf(update);
  const place = (seat: number) => placeOf(seat, seats, you?.seat);
  return {
    view,
    you,
    deal,
    layout,
    sides,
    place,
    heapPlace(seat) {
      const nearest = place(sides.find((side) => side.seats.includes(seat))?.seats[0] ?? seat);
      // With two seats the corner to the opponent's side is free, and has more room.
      return seats === 2 && nearest === 2 ? 1 : nearest;
    },
    dealOrder: (seat) => orderOf(seat, deal.dealer, seats),
  };
}
