/**
 * The table for a reader who zooms, or asks for large text. The usual table is a drawing that shrinks with the screen,
 * text and all. This one is built of rows that are measured in the size of a name, so ornaments give way to the text.
 */
import { CARD_ASPECT, type Layout, type Spot } from './layout';

/** How large the reader wants text. */
export interface Reader {
  /** The page's font size in pixels. */
  rem: number;
  /** How many times the usual size they have asked for, in the browser or with the switch. */
  growth: number;
}

/** What there must be room for. */
export interface Contents {
  seats: number;
  sides: number;
  seated: boolean;
  scoreboard: boolean;
  bluff: boolean;
  /** A claim awaits its answer. */
  claim: boolean;
  /** Cards are held up for a look. */
  tray: boolean;
  /** The height of what the table is saying, in pixels. */
  words: number;
}

/** A name's font size at a scale of 1. */
const NAME_PX = 12.5;
const TOUCH_PX = 44;
const NARROWEST_PHONE_PX = 320;
/** Below this scale the drawing's text is too small for anyone. */
const LEAST_SCALE = 0.7;
const GROWTH = { least: 1.2, most: 1.6 };
/** The room that the pile takes, in widths of its cards. */
const PILE = { width: 1.4, height: 1.58, withArrow: 2.2 };

/** Heights, in the size of a name. */
const ROW = { scoreboard: 2.9, namePlate: 2.3, middle: 7.4, leastMiddle: 5.6, sign: 3.6, prompt: 2.5 };
/** A heap's plate with its cards above it. */
const STACKED = 5;

const barButton = (text: number) => Math.max(TOUCH_PX, 2.3 * text);

function common(text: number) {
  return { scale: text / NAME_PX, looseness: 0.45, pace: null, toasts: 4 };
}

function upright(drawn: Layout, width: number, height: number, wanted: number, contents: Contents): Layout {
  const { seats, sides, seated, scoreboard, bluff, claim, tray, words } = contents;
  const widest = Math.min(wanted, width / 15);
  const button = barButton(widest);
  const bar = button + 8;
  const hand = drawn.cardWidth.hand;
  const handHeight = hand * CARD_ASPECT;

  const heapRow = sides > 2 ? 2.7 : 1.8;
  // The offer to lay a card face down comes and goes, and should move nothing.
  const promptRow = bluff && seated ? 4.2 : ROW.prompt;
  const rows =
    (scoreboard ? ROW.scoreboard : 0) + 2.6 + ROW.namePlate + heapRow + ROW.middle + promptRow + 1.5;
  // A card is read at its top, so the hand sinks into the edge before the pile has to be small.
  const lacking = (rows + 3) * widest - (height - bar - handHeight);
  const sunk = Math.min(Math.max(0, lacking), handHeight * 0.22);
  const free = height - bar - handHeight + sunk;
  const text = Math.min(widest, free / rows);
  const spare = free - rows * text;
  const portrait = Math.min(2.4 * text + spare * 0.1, 3.2 * text, width / 6.2);

  const handY = height + sunk - handHeight / 2 - 0.4 * text;
  const handTop = handY - handHeight / 2 - 0.6 * text;
  const top = bar + (scoreboard ? ROW.scoreboard * text : 0);
  const seatY = top + 0.2 * text + portrait / 2;
  const underSeats = seatY + portrait / 2 + ROW.namePlate * text;
  const underHeaps = underSeats + heapRow * text;

  // Long words push the pile up, over the others' heaps and at worst over their seats.
  const floor = handTop - Math.max(words, promptRow * text) - 0.2 * text;
  const sign = claim ? ROW.sign * text : 0;
  const leaves = (line: number, row: number) => floor - line - sign >= row * text;
  const ceiling = leaves(underHeaps, ROW.middle - 0.5)
    ? underHeaps
    : leaves(underSeats, ROW.leastMiddle)
      ? underSeats
      : top;
  const room = floor - ceiling;
  const pile = Math.min(
    (room - sign) / PILE.height,
    (width - 8.6 * text) / PILE.width,
    drawn.cardWidth.pile * GROWTH.most,
  );
  const centre = { x: width / 2, y: (ceiling + sign + floor) / 2 };

  // On either side of the pile lie two things, one above the other.
  const flank = Math.min((width - pile * PILE.width) / 2, 6 * text);
  const [left, right] = [flank / 2 + 0.1 * text, width - flank / 2 - 0.1 * text];
  const reach = Math.min(room, 11 * text) / 2;
  const middle = (ceiling + floor) / 2;
  const [upper, lower] = [middle - reach * 0.54, middle + reach * 0.5];
  const crowded = claim || room < (ROW.middle - 0.5) * text;

  const column = width / (seats - 1);
  const across = [0, width - column / 2, width / 2, column / 2];
  const other = (place: number): Spot => ({
    x: across[place],
    y: seatY,
    room: column - 0.2 * text,
    hidden: tray || ceiling === top,
  });
  const heap = (place: number): Spot => ({
    x: sides > 2 ? across[place] : width / 2,
    y: (underSeats + underHeaps) / 2,
    room: (sides > 2 ? column : width) - 0.2 * text,
    hidden: tray || ceiling !== underHeaps,
    nameless: sides > 2,
  });
  return {
    ...common(text),
    largeHand: seated,
    upright: true,
    print: { text, button, bar, portrait },
    felt: { left: 2, top: seatY, width: width - 4, height: handY + handHeight * 0.2 - sunk - seatY },
    corner: 3.4 * text,
    centre,
    ring: pile * 0.86,
    arrow: false,
    sign: { x: centre.x, y: centre.y - (pile * PILE.height) / 2 - 1.1 * text },
    pileCount: { x: centre.x + pile * 0.46, y: centre.y + pile * 0.6 },
    seats: [
      seated
        ? { x: left, y: lower - 0.6 * text, room: flank }
        : { x: width / 2, y: handTop + 0.6 * text + portrait / 2, room: width / 2 },
      other(1),
      other(2),
      other(3),
    ],
    heaps: [
      { x: right, y: seated ? upper : lower, room: flank - 0.2 * text, hidden: seated && crowded },
      heap(1),
      heap(2),
      heap(3),
    ],
    stock: { x: left, y: upper - 0.1 * text, hidden: crowded },
    hand: { x: width / 2, y: handY },
    handStep: Math.min((width - hand * 1.24) / 3, hand * 0.8),
    handTop,
    cardWidth: { hand, pile, small: Math.min(flank / 2.5, reach * 0.46) },
    prompt: null,
    voice: { left: 0.4 * text, top: 0, width: width - 0.8 * text, height: handTop },
    hint: { x: right, y: lower },
  };
}

function sideways(drawn: Layout, width: number, height: number, wanted: number, contents: Contents): Layout {
  const { seated, claim, tray, words } = contents;
  const text = Math.min(wanted, width / 35, height / 18);
  const button = barButton(text);
  const bar = Math.max(button, ROW.scoreboard * text) + 8;
  const portrait = Math.min(bar - 0.8 * text, 3 * text);
  const middle = width / 2;
  const half = Math.min(middle, 24 * text);

  const hand = Math.min(drawn.cardWidth.hand, height * 0.22);
  const handHeight = hand * CARD_ASPECT;
  const handY = height - handHeight * 0.46;
  const handTop = handY - handHeight / 2 - 0.5 * text;
  const handStep = hand * 0.72;
  const beside = hand * 0.62 + handStep * 1.5;

  const room = handTop - bar;
  // The arrow stays only around a pile that is large even so.
  const arrow = room / PILE.withArrow >= Math.max(drawn.cardWidth.pile * 1.3, 5.5 * text);
  const pile = Math.min(
    room / (arrow ? PILE.withArrow : PILE.height),
    (2 * (half - 12.4 * text)) / (arrow ? PILE.withArrow : PILE.width),
    drawn.cardWidth.pile * GROWTH.most,
  );
  const centre = { x: middle, y: (bar + handTop) / 2 };

  // From each edge inward: a seat, then two things one above the other. The marks take a line under the bar.
  const seatRoom = Math.min(half * 0.35, 8 * text);
  const flank = half - seatRoom - (pile * (arrow ? PILE.withArrow : PILE.width)) / 2;
  const [outer, inner] = [half - seatRoom / 2, half - seatRoom - flank / 2];
  const top = bar + 1.6 * text;
  const slot = (handTop - top) / 2;
  const [upper, lower] = [top + slot / 2, top + slot * 1.5];
  const seatY = top + slot - 1.1 * text;
  const stacked = slot >= STACKED * text;

  // Long words rise on the right, and a claim's sign or the tray stands on the left.
  const voiceHeight = height - 0.4 * text;
  const reached = (line: number) => voiceHeight - words < line;
  const heap = (x: number, y: number, hidden: boolean): Spot => ({
    x,
    y,
    room: flank - 0.3 * text,
    stacked,
    hidden,
  });
  const ownY = handTop + 0.4 * text + portrait / 2;
  const ownRoom = Math.min(half - beside - button - 0.6 * text, 6 * text);
  return {
    ...common(text),
    largeHand: seated,
    upright: false,
    print: { text, button, bar, portrait },
    felt: { left: middle - half + text, top: bar / 2, width: 2 * (half - text), height: handY - bar / 2 },
    corner: (handY - bar / 2) * 0.36,
    centre,
    ring: pile * 0.86,
    arrow,
    sign: { x: middle - half + seatRoom + flank / 2, y: top + slot },
    pileCount: { x: centre.x + pile * 0.52, y: centre.y + pile * 0.56 },
    seats: [
      seated
        ? { x: middle - beside - ownRoom * 0.6, y: ownY, room: ownRoom }
        : { x: middle, y: ownY, room: 2 * beside },
      {
        x: middle + outer,
        y: seatY,
        room: seatRoom - 0.4 * text,
        hidden: reached(seatY + portrait / 2 + ROW.namePlate * text),
      },
      { x: middle, y: bar / 2, room: middle - portrait / 2 - 2 * button - 2.4 * text },
      { x: middle - outer, y: seatY, room: seatRoom - 0.4 * text, hidden: tray },
    ],
    heaps: [
      heap(middle + inner, lower, reached(handTop - 0.2 * text)),
      heap(middle + inner, upper, reached(top + slot)),
      {
        x: middle + half - (seatRoom + flank) / 2,
        y: bar + 0.7 * text,
        room: seatRoom + flank,
        nameless: true,
        hidden: reached(top),
      },
      heap(middle - inner, lower, claim || tray),
    ],
    stock: { x: middle - inner, y: upper - 0.1 * text, hidden: claim || tray },
    hand: { x: middle, y: handY },
    handStep,
    handTop,
    cardWidth: { hand, pile, small: Math.min(slot * 0.52, 2.3 * text) },
    prompt: null,
    voice: {
      left: middle + beside,
      top: 0,
      width: Math.min(middle - beside - 0.4 * text, 16 * text),
      height: voiceHeight,
    },
    hint: { x: middle - beside - ownRoom - button / 2 - 0.3 * text, y: (handTop + height) / 2 },
  };
}

/** The table in large print, or the drawing if that is large enough for this reader. */
export function forReader(
  drawn: Layout,
  width: number,
  height: number,
  { rem, growth }: Reader,
  contents: Contents,
): Layout {
  if (growth < GROWTH.least && width >= NARROWEST_PHONE_PX && drawn.scale >= LEAST_SCALE) return drawn;
  const wanted = Math.max(NAME_PX * drawn.scale * Math.min(growth, GROWTH.most), rem * 0.875);
  return (drawn.upright ? upright : sideways)(drawn, width, height, wanted, contents);
}
