// @ts-check
/** Writes each score as a Standard MIDI File: `node music/compose.js [FOLDER]`. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeMidi } from 'midi-file';
import { arrange } from './arrange.js';
import { readNote } from './notation.js';
import hicaz from './scores/hicaz.js';
import karsilama from './scores/karsilama.js';
import nihavend from './scores/nihavend.js';

/** @typedef {import('./arrange.js').Score} Score @typedef {[tick: number, event: object]} Timed */

const TICKS_PER_EIGHTH = 240;
/** Eighths of silence at the end, in which the last note dies away. */
const TAIL = 4;
const [MODULATION, VOLUME, PAN] = [1, 7, 10];
const BEND_PER_CENT = 8192 / 200;
const ENSEMBLE = {
  ney: { name: 'Melody: ney', channel: 0, program: 77, volume: 100, pan: 58, vibrato: 16 },
  kanun: { name: 'Melody: kanun', channel: 1, program: 15, volume: 104, pan: 80, vibrato: 0 },
  ud: { name: 'Melody: ud', channel: 2, program: 24, volume: 108, pan: 46, vibrato: 0 },
  strum: { name: 'Accompaniment', channel: 3, program: 24, volume: 88, pan: 88, vibrato: 0 },
  bass: { name: 'Bass', channel: 4, program: 32, volume: 84, pan: 64, vibrato: 0 },
  darbuka: { name: 'Percussion', channel: 9, program: 0, volume: 88, pan: 60, vibrato: 0 },
};

/** @param {Timed[]} timed @returns {import('midi-file').MidiEvent[]} */
function track(timed) {
  let last = 0;
  const events = timed
    .toSorted(([a], [b]) => a - b)
    .map(([tick, event]) => {
      const deltaTime = tick - last;
      last = tick;
      return { deltaTime, ...event };
    });
  return /** @type {import('midi-file').MidiEvent[]} */ ([...events, { deltaTime: 0, type: 'endOfTrack' }]);
}

/** @param {Score} score @param {number} end @returns {Timed[]} */
function conductor({ title, metre: [numerator, denominator], quartersPerMinute }, end) {
  /** @param {number} pace */
  const tempo = (pace) => ({
    type: 'setTempo',
    microsecondsPerBeat: Math.round(6e7 / quartersPerMinute / pace),
  });
  const bar = ((numerator * 8) / denominator) * TICKS_PER_EIGHTH;
  return [
    [0, { type: 'trackName', text: title }],
    [0, { type: 'timeSignature', numerator, denominator, metronome: 24, thirtyseconds: 8 }],
    [0, tempo(1)],
    [end - 2 * bar, tempo(0.92)],
    [end - 1.5 * bar, tempo(0.82)],
    [end + TAIL * TICKS_PER_EIGHTH, tempo(1)],
  ];
}

/** @param {Score} score @param {keyof ENSEMBLE} player @param {import('./arrange.js').Stroke[]} strokes */
function performance(score, player, strokes) {
  const { name, channel, program, volume, pan, vibrato } = ENSEMBLE[player];
  const cents = new Map(
    Object.entries(score.cents).map(([note, by]) => [readNote(`${note}4`).pitch % 12, by]),
  );
  /** @type {Timed[]} */
  const events = [
    [0, { type: 'trackName', text: name }],
    [0, { type: 'programChange', channel, programNumber: program }],
    [0, { type: 'controller', channel, controllerType: VOLUME, value: volume }],
    [0, { type: 'controller', channel, controllerType: PAN, value: pan }],
    [0, { type: 'controller', channel, controllerType: MODULATION, value: vibrato }],
  ];
  let bend = 0;
  for (const { at, length, pitch, force } of strokes) {
    const tick = Math.round(at * TICKS_PER_EIGHTH);
    const value = player === 'darbuka' ? 0 : Math.round((cents.get(pitch % 12) ?? 0) * BEND_PER_CENT);
    if (value !== bend) events.push([tick, { type: 'pitchBend', channel, value: (bend = value) }]);
    events.push(
      [tick, { type: 'noteOn', channel, noteNumber: pitch, velocity: Math.round(force) }],
      [tick + length * TICKS_PER_EIGHTH - 8, { type: 'noteOff', channel, noteNumber: pitch, velocity: 0 }],
    );
  }
  return events;
}

for (const [file, score] of Object.entries({ hicaz, nihavend, karsilama })) {
  const { players, eighths } = arrange(score);
  const parts = Object.entries(players).map(([player, strokes]) =>
    performance(score, /** @type {keyof ENSEMBLE} */ (player), strokes),
  );
  const tracks = [conductor(score, eighths * TICKS_PER_EIGHTH), ...parts].map(track);
  const bytes = writeMidi({
    header: { format: 1, numTracks: tracks.length, ticksPerBeat: 2 * TICKS_PER_EIGHTH },
    tracks,
  });
  writeFileSync(join(process.argv[2] ?? import.meta.dirname, `${file}.mid`), Uint8Array.from(bytes));
}
