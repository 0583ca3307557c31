// @ts-check
/** Reads the notation of the scores; docs/developing.md describes it. */

/** @typedef {{ at: number, length: number, pitch: number, mark: string }} Note Times are in eighths. */

const STEPS = 'C D EF G A B';
const NOTE = /^(?:([A-G])([#b]?)(\d)|r)(?::([\d.]+))?([~^]?)$/;

/** @param {string} token @param {number} at @returns {Note} A rest has pitch 0. */
export function readNote(token, at = 0) {
  const match = NOTE.exec(token);
  if (!match) throw new Error(`"${token}" is not a note`);
  const [, letter, accidental, octave, length = '1', mark] = match;
  const shift = { '#': 1, b: -1 }[accidental] ?? 0;
  const pitch = letter ? 12 * (Number(octave) + 1) + STEPS.indexOf(letter) + shift : 0;
  return { at, length: Number(length), pitch, mark };
}

/**
 * A bar is its bass note and the fifth or third that answers it, a semicolon, and the melody.
 * @param {string} text
 * @param {number} eighths
 */
export function readBar(text, eighths) {
  const [harmony, melody] = text.split(';').map((half) => half.trim().split(/\s+/));
  let at = 0;
  const notes = melody.map((token) => {
    const note = readNote(token, at);
    at += note.length;
    return note;
  });
  if (at !== eighths) throw new Error(`"${text}" has ${at} eighths, not ${eighths}`);
  const [root, answer] = harmony.map((token) => readNote(token).pitch);
  return { root, answer, notes: notes.filter((note) => note.pitch) };
}
