/** Where everything lies on a screen of a given size. All figures are pixels, and points are centres. */

export interface Point {
  x: number;
  y: number;
}

/** A place for something that may have to give way. */
export interface Spot extends Point {
  /** The width that its words may take. */
  room?: number;
  /** Something that matters more lies here for the moment. */
  hidden?: boolean;
  /** In large print, a heap with room for its cards above its plate. */
  stacked?: boolean;
  /** A heap that lies under its owner's name. */
  nameless?: boolean;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const CARD_ASPECT = 7 / 5;
/** The middle of the corners under the top bar's outer buttons. */
const CORNER = { x: 30, y: 80 };

export interface Layout {
  upright: boolean;
  /** The size of figures and text, 1 on the smallest phone. */
  scale: number;
  /** In large print: the sizes of a name, the top bar and its buttons, and a portrait. */
  print?: { text: number; bar: number; button: number; portrait: number };
  /** Whether the hand at the bottom is drawn large. */
  largeHand: boolean;
  /** How far cards turn and stray from their place, 1 at most. */
  looseness: number;
  felt: Box;
  corner: number;
  centre: Point;
  /** The radius of the arrow's track around the pile. */
  ring: number;
  arrow: boolean;
  /** A claim, or the stamp of a pişti. */
  sign: Point;
  pileCount: Point;
  /** By place. */
  seats: Spot[];
  heaps: Spot[];
  stock: Spot;
  hand: Point;
  /** From one card of the hand to the next. */
  handStep: number;
  /** Nothing may cover the screen below this line, where the hand is. */
  handTop: number;
  cardWidth: { hand: number; pile: number; small: number };
  /** Whose turn it is, in a word. Without a place of its own, it stands with the longer words. */
  prompt: Point | null;
  /** Longer words, which grow upward from the bottom of this box. */
  voice: Box;
  hint: Point;
  /** Without a place on the table, it is in the menu. */
  pace: Point | null;
  /** The top of a toast. */
  toasts: number;
}

type Drawing = Omit<
  Layout,
  'largeHand' | 'looseness' | 'arrow' | 'sign' | 'pileCount' | 'handStep' | 'toasts'
>;

function upright(width: number, height: number): Drawing {
  const scale = Math.min(width / 360, height / 640, 1.6);
  const middle = width / 2;
  const hand = Math.min(width * 0.29, height * 0.165);
  const handHeight = hand * CARD_ASPECT;
  const handY = height - handHeight / 2 - 12 * scale - Math.max(0, height - 640 * scale) * 0.12;
  const handTop = handY - handHeight / 2 - 8 * scale;
  const row = handTop - 30 * scale;
  const top = 60 + 30 * scale;
  const y = (top + row + 22 * scale) / 2;
  const ring = Math.min(middle - 101 * scale, (row - top) * 0.25);
  const [above, below] = [y - (row - top) * 0.31, y + (row - top) * 0.225];
  const [side, inset] = [39 * scale, 66 * scale];
  return {
    upright: true,
    scale,
    felt: { left: 4, top, width: width - 8, height: handY + handHeight * 0.2 - top },
    corner: 104 * scale,
    centre: { x: middle, y },
    ring,
    seats: [
      { x: side, y: row - 8 * scale },
      { x: width - side, y: y - 22 * scale },
      { x: middle, y: top },
      { x: side, y: y - 22 * scale },
    ],
    heaps: [
      { x: width - inset + 6 * scale, y: below },
      { x: width - inset, y: above },
      { x: middle - 66 * scale, y: top + 58 * scale },
      // On a low screen your seconds come up to this one's count.
      { x: inset + (height < 700 * scale ? 34 : 8) * scale, y: below },
    ],
    stock: { x: inset - 8 * scale, y: above + 4 * scale },
    hand: { x: middle, y: handY },
    handTop,
    cardWidth: { hand, pile: ring * 1.02, small: 35 * scale },
    prompt: { x: middle, y: row },
    voice: { left: 70 * scale, top: 0, width: width - 70 * scale - 58, height: handTop - 8 * scale },
    hint: { x: width - 30, y: row - 4 * scale },
    pace: { x: width - CORNER.x, y: CORNER.y },
  };
}

function sideways(width: number, height: number): Drawing {
  const growth = Math.min(width / 600, height / 360);
  const scale = Math.min(growth, 1 + (growth - 1) * 0.45);
  const roomy = height > 500;
  const middle = width / 2;
  const hand = 82 + (growth - 1) * 60;
  const handHeight = hand * CARD_ASPECT;
  const handY = height - handHeight * (roomy ? 0.58 : 0.45);
  const handTop = handY - handHeight / 2 - 8 * scale;
  const top = (roomy ? 40 : 32) * scale;
  const [from, to] = [top + (roomy ? 76 : 62) * scale, handTop - (roomy ? 14 : 4) * scale];
  const y = (from + to) / 2;
  const ring = Math.min((to - from) * (roomy ? 0.42 : 0.44), width * 0.14);
  const across = Math.min(width - 80 * scale, height * 1.8);
  const edge = across / 2 - 4 * scale;
  const beside = hand * 1.72;
  const voiceLeft = middle + beside;
  const hint = { x: middle - beside - 108 * scale, y: handY - 14 * scale };
  const besideHint = hint.x - 54 * scale;
  const feltHeight = handY + handHeight * 0.12 - top;
  return {
    upright: false,
    scale,
    felt: { left: middle - across / 2, top, width: across, height: feltHeight },
    corner: feltHeight * 0.46,
    centre: { x: middle, y },
    ring,
    seats: [
      { x: middle - beside - 42 * scale, y: handY - 20 * scale },
      { x: middle + edge, y },
      { x: middle, y: top },
      { x: middle - edge, y },
    ],
    heaps: [
      { x: middle + across * 0.22, y: y + ring * 0.6 },
      { x: middle + across * 0.3, y: y - ring * 0.78 },
      { x: middle - across * 0.17, y: top + 56 * scale },
      { x: middle - across * 0.23, y: y + ring * 0.3 },
    ],
    stock: { x: middle - across * 0.3, y: y - ring * 0.72 },
    hand: { x: middle, y: handY },
    handTop,
    cardWidth: { hand, pile: ring * 0.98, small: (roomy ? 40 : 33) * scale },
    prompt: { x: voiceLeft + 72 * scale, y: handY - 18 * scale },
    voice: {
      left: voiceLeft,
      top: 0,
      width: Math.min(width - voiceLeft - 8, 240 * scale),
      height: height - 12 * scale,
    },
    hint,
    pace: besideHint > CORNER.x ? { x: besideHint, y: hint.y } : { x: width - CORNER.x, y: CORNER.y },
  };
}

export function layOut(width: number, height: number): Layout {
  const drawing = width < height * 1.1 ? upright(width, height) : sideways(width, height);
  const { centre, ring, cardWidth, seats, scale } = drawing;
  return {
    ...drawing,
    largeHand: true,
    looseness: 1,
    arrow: true,
    sign: { x: centre.x, y: centre.y - ring * 1.16 },
    pileCount: { x: centre.x + ring * 0.72, y: centre.y + ring * 0.72 },
    handStep: cardWidth.hand * 0.66,
    // Clear of the top player's portrait and name.
    toasts: seats[2].y + 29 * scale,
  };
}
