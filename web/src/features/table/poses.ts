/** How each card lies, wherever it is. */
import type { Place } from '../../ui/figures/places';
import { CARD_ASPECT, type Layout, type Point } from './layout';
import { FLIGHT_MS } from './motion.svelte';

export interface Pose extends Point {
  width: number;
  degrees: number;
}

/** A card's flight into its first pose. */
export interface Entrance {
  from: Pose;
  delay?: number;
}

const DEAL_STEP_MS = 42;

export function inMyHand({ hand, handStep, cardWidth, looseness }: Layout, slot: number, of: number): Pose {
  const [offset, width] = [slot - (of - 1) / 2, cardWidth.hand];
  return {
    x: hand.x + offset * handStep,
    y: hand.y + offset ** 2 * width * 0.035 * looseness,
    width,
    degrees: offset * 5 * looseness,
  };
}

/** Fanned out from its holder toward the pile, or in large print to the side, clear of the name. */
export function inHiddenHand(layout: Layout, place: Place, slot: number, of: number): Pose {
  if (place === 0 && layout.largeHand) return inMyHand(layout, slot, of);
  const { x, y } = layout.seats[place];
  const { print, upright, cardWidth } = layout;
  const toward = print ? (upright || place === 0 || place === 3 ? 78 : -78) : -90 * place;
  const degrees = toward + (slot - (of - 1) / 2) * 17;
  const size = print ? print.portrait * 0.5 : cardWidth.small;
  const [angle, reach] = [(degrees * Math.PI) / 180, size * 1.06];
  return {
    x: x + Math.sin(angle) * reach,
    y: y - Math.cos(angle) * reach,
    width: size * 0.94,
    degrees,
  };
}

/** Loosely, turning one way and the other so that a pile of two is never taken for a lone card. */
export function onPile({ centre, cardWidth, looseness }: Layout, depth: number): Pose {
  const width = cardWidth.pile;
  const angle = depth * 2.4;
  return {
    x: centre.x + Math.sin(angle) * width * 0.13 * looseness,
    y: centre.y + Math.sin(angle * 1.7) * width * 0.05 * looseness,
    width,
    degrees: [-3, 12, -11, 6, -16, 15, -7][depth % 7] * looseness,
  };
}

/** A claim and the lone card under it lie apart, so that both can be read. */
export function inClaim(layout: Layout, depth: number): Pose {
  const { x, y } = layout.centre;
  const [width, side] = [layout.cardWidth.pile * (layout.print ? 0.88 : 1), depth ? 1 : -1];
  return {
    x: x + side * width * 0.3,
    y: y + depth * width * 0.04,
    width,
    degrees: side * 8 * layout.looseness,
  };
}

/** The highest that a corner of the pile reaches, however its cards are turned. */
export function pileTop({ centre, cardWidth }: Layout): number {
  return centre.y - (cardWidth.pile * Math.hypot(1, CARD_ASPECT)) / 2;
}

export function underPile({ centre, cardWidth, looseness }: Layout, index: number): Pose {
  const width = cardWidth.pile;
  return {
    x: centre.x - width * (0.24 - index * 0.07) * looseness,
    y: centre.y + width * 0.02,
    width,
    degrees: (index * 7 - 25) * looseness,
  };
}

export function onStock({ stock, cardWidth }: Layout): Pose {
  return { ...stock, width: cardWidth.small * 1.1, degrees: 0 };
}

/** Sticking out from under the stock, where everyone can read it. */
export function underStock(layout: Layout, index: number): Pose {
  const pose = onStock(layout);
  return { ...pose, x: pose.x + pose.width * (0.42 + index * 0.2), degrees: 90 };
}

/** Upright and to the left, so that its suit shows as well as its rank. */
export function openBottom(layout: Layout): Pose {
  const pose = onStock(layout);
  return { ...pose, x: pose.x - pose.width * 0.62, degrees: -9 };
}

export function onHeap({ heaps, cardWidth }: Layout, place: Place, crosswise = false): Pose {
  return { ...heaps[place], width: cardWidth.small, degrees: crosswise ? -90 : 0 };
}

/** Packets go round from the seat after the dealer, once the card before them has landed. */
export function dealt(layout: Layout, packet: 'first' | 'later', order: number, slot: number): Entrance {
  return {
    from: onStock(layout),
    delay: (packet === 'first' ? 200 : FLIGHT_MS) + (order * 4 + slot) * DEAL_STEP_MS,
  };
}
