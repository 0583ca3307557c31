// @ts-check
/** Turns a score into what each player of the ensemble plays. */
import { readBar, readNote } from './notation.js';

/**
 * @typedef {'ney' | 'kanun' | 'ud'} Soloist
 * @typedef {Soloist | 'strum' | 'bass' | 'darbuka'} Player
 * @typedef {{ at: number, length: number, pitch: number, force: number }} Stroke Times are in eighths.
 * @typedef {{ part: string, lead: Soloist, double?: Soloist, drums?: string, strum?: boolean }} Passage
 * @typedef {object} Score
 * @property {string} title
 * @property {[number, number]} metre
 * @property {number} quartersPerMinute
 * @property {string} scale The makam's notes within one octave, for ornaments.
 * @property {Record<string, number>} cents How far some notes lie from the piano's.
 * @property {Record<string, string>} drums One sign for each sixteenth: düm, tek, ke, zil or nothing.
 * @property {string} bass One sign for each eighth: root, answer, the root's octave, or hold.
 * @property {string} strum As `bass`, an octave higher.
 * @property {Record<string, string[]>} parts
 * @property {Passage[]} form
 */

/** @type {Record<string, [number, number]>} General MIDI's low, open and muted conga, and its tambourine. */
const DRUMS = { D: [64, 108], T: [63, 96], k: [62, 66], z: [54, 44] };
const GRACE = 0.25;

/** @param {Score} score @param {number} pitch */
function noteAbove(score, pitch) {
  const scale = score.scale.split(' ').map((name) => readNote(`${name}4`).pitch % 12);
  return pitch + ([1, 2, 3].find((step) => scale.includes((pitch + step) % 12)) ?? 2);
}

/**
 * Strings keep a long note alive by tremolo, and everyone leans on a marked note from the one above.
 * @param {Score} score @param {Soloist} player @param {import('./notation.js').Note} note @param {number} force
 * @returns {Stroke[]}
 */
function ornament(score, player, { at, length, pitch, mark }, force) {
  if (mark === '^') {
    return [
      { at, length: GRACE, pitch: noteAbove(score, pitch), force: force - 14 },
      { at: at + GRACE, length: length - GRACE, pitch, force },
    ];
  }
  if (mark === '~' && player !== 'ney') {
    const strokes = Array.from({ length: (length - 1) * 2 + 1 }, (_, index) => index / 2);
    return strokes.map((offset) => ({
      at: at + offset,
      length: offset === length - 1 ? 1 : 0.5,
      pitch,
      force: offset ? force - 24 - (offset % 1) * 20 : force,
    }));
  }
  return [{ at, length, pitch, force }];
}

/** @param {string} pattern @param {number} root @param {number} answer @param {number} force @returns {Stroke[]} */
function accompany(pattern, root, answer, force) {
  return [...pattern.matchAll(/([rao])-*/g)].map((match) => ({
    at: match.index,
    length: match[0].length,
    pitch: { r: root, a: answer }[match[1]] ?? root + 12,
    force: match.index ? force - 12 : force,
  }));
}

/** @param {string} pattern @returns {Stroke[]} */
function drum(pattern) {
  return [...pattern].flatMap((sign, index) =>
    sign in DRUMS ? [{ at: index / 2, length: 0.25, pitch: DRUMS[sign][0], force: DRUMS[sign][1] }] : [],
  );
}

/** @param {Score} score @returns {{ players: Record<Player, Stroke[]>, eighths: number }} */
export function arrange(score) {
  const barLength = (score.metre[0] * 8) / score.metre[1];
  /** @type {Record<Player, Stroke[]>} */
  const players = { ney: [], kanun: [], ud: [], strum: [], bass: [], darbuka: [] };
  let start = 0;
  /** @param {Player} player @param {Stroke[]} strokes */
  const add = (player, strokes, shift = 0) =>
    players[player].push(
      ...strokes.map((each) => ({ ...each, at: start + each.at, pitch: each.pitch + shift })),
    );

  for (const passage of score.form) {
    const bars = score.parts[passage.part];
    for (const [index, text] of bars.entries()) {
      const { root, answer, notes } = readBar(text, barLength);
      const closing = index === bars.length - 1;
      const final = closing && passage === score.form.at(-1);
      // Each phrase of four bars swells to its third.
      const swell = [0, 4, 8, -2][index % 4];
      for (const player of [passage.lead, passage.double]) {
        if (!player) continue;
        const force = (player === passage.lead ? 92 : 70) + swell;
        const strokes = notes.flatMap((note) => ornament(score, player, note, force - (note.at % 2 ? 8 : 0)));
        add(player, strokes, player === 'ud' ? -12 : 0);
      }
      add('bass', accompany(final ? 'r'.padEnd(barLength, '-') : score.bass, root, answer, 96));
      if (passage.strum && !final) add('strum', accompany(score.strum, root, answer, 68), 12);
      if (passage.drums) add('darbuka', drum(final ? 'D' : score.drums[closing ? 'fill' : passage.drums]));
      start += barLength;
    }
  }
  return { players, eighths: start };
}
