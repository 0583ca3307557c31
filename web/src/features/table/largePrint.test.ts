import { describe, expect, test } from 'vitest';
import { type Contents, forReader, type Reader } from './largePrint';
import { CARD_ASPECT, layOut } from './layout';

const USUAL = { rem: 16, growth: 1 };
const SWITCH = { rem: 20, growth: 1.6 };
const LARGE_FONT = { rem: 32, growth: 2 };
const MATCH: Contents = {
  seats: 4,
  sides: 2,
  seated: true,
  scoreboard: true,
  bluff: false,
  claim: false,
  tray: false,
  words: 0,
};

const laid = (width: number, height: number, reader: Reader, contents: Partial<Contents> = {}) =>
  forReader(layOut(width, height), width, height, reader, { ...MATCH, ...contents });

test.each([
  [320, 568],
  [375, 553],
  [640, 290],
  [1920, 1080],
])('a screen of %i by %i keeps the drawing', (width, height) => {
  expect(laid(width, height, USUAL)).toEqual(layOut(width, height));
});

describe.each([
  { width: 390, height: 780, zoom: 2, reader: USUAL },
  { width: 780, height: 390, zoom: 2, reader: USUAL },
  { width: 390, height: 780, zoom: 1, reader: LARGE_FONT },
  { width: 1280, height: 720, zoom: 1, reader: LARGE_FONT },
  { width: 320, height: 568, zoom: 1, reader: SWITCH },
  { width: 640, height: 360, zoom: 1, reader: SWITCH },
  { width: 1920, height: 1080, zoom: 1, reader: SWITCH },
])('$width by $height, zoomed $zoom times, with a $reader.rem px font', ({ width, height, zoom, reader }) => {
  const seen = (contents?: Partial<Contents>) => laid(width / zoom, height / zoom, reader, contents);

  test('names and the pile are larger on the glass', () => {
    const [before, after] = [layOut(width, height), seen()];
    expect((after.scale * zoom) / before.scale).toBeGreaterThan(1.4);
    expect((after.cardWidth.pile * zoom) / before.cardWidth.pile).toBeGreaterThan(1.25);
  });

  test('at the fullest table, nothing gives way to a prompt', () => {
    const { seats, heaps, stock, scale } = seen({ sides: 4, bluff: true, words: 28 * seen().scale });
    const lasting = [...seats, ...heaps.slice(1), stock];
    expect(lasting.filter((spot) => spot.hidden)).toEqual([]);
    expect(scale).toBeGreaterThan(0.85 * seen().scale);
  });

  test('the longest words leave the pile in sight', () => {
    const words = 110 * seen().scale;
    const { centre, cardWidth, voice, upright } = seen({ words });
    const gap = upright
      ? voice.height - words - (centre.y + (cardWidth.pile * CARD_ASPECT) / 2)
      : voice.left - (centre.x + cardWidth.pile / 2);
    expect(gap).toBeGreaterThan(0);
    expect(cardWidth.pile * zoom).toBeGreaterThan(layOut(width, height).cardWidth.pile);
  });
});
