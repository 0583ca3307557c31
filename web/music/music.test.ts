import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseMidi } from 'midi-file';
import { expect, onTestFinished, test } from 'vitest';

const FOLDER = import.meta.dirname;
const PERCUSSION_CHANNEL = 9;
const PIECES = [
  { piece: 'hicaz', metre: [8, 8], tonic: 2, scale: [0, 1, 4, 5, 7, 8, 9, 10] },
  { piece: 'nihavend', metre: [3, 4], tonic: 7, scale: [0, 2, 3, 5, 7, 8, 10, 11] },
  { piece: 'karsilama', metre: [9, 8], tonic: 9, scale: [0, 2, 3, 5, 7, 9, 10] },
];

/** In order of time, each with its seconds and the name of its track. */
function eventsOf(piece: string) {
  const { header, tracks } = parseMidi(readFileSync(join(FOLDER, `${piece}.mid`)));
  const events = tracks.flatMap((track) => {
    let tick = 0;
    const part = track[0].type === 'trackName' ? track[0].text : '';
    return track.map((event) => ({ ...event, part, tick: (tick += event.deltaTime) }));
  });
  let [seconds, last, beat] = [0, 0, 0];
  return events
    .sort((a, b) => a.tick - b.tick)
    .map((event) => {
      seconds += ((event.tick - last) * beat) / header.ticksPerBeat! / 1e6;
      last = event.tick;
      if (event.type === 'setTempo') beat = event.microsecondsPerBeat;
      return { ...event, seconds };
    });
}

const piecesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.mid'))
    .map((name) => [name, readFileSync(join(folder, name), 'base64')]);

test('the files are what their scores make', () => {
  const made = mkdtempSync(join(tmpdir(), 'pisti-music-'));
  onTestFinished(() => rmSync(made, { recursive: true }));
  execFileSync(process.execPath, [join(FOLDER, 'compose.js'), made]);
  expect(piecesIn(made)).toEqual(piecesIn(FOLDER));
});

test.each(PIECES)('$piece has its makam, its metre and three parts for over a minute', (given) => {
  const events = eventsOf(given.piece);
  const notes = (part: string) =>
    events.filter((event) => event.type === 'noteOn').filter((note) => note.part.startsWith(part));

  for (const part of ['Melody', 'Bass', 'Percussion'])
    expect(notes(part).at(-1)!.seconds - notes(part)[0].seconds).toBeGreaterThan(60);
  expect(new Set(notes('Percussion').map(({ channel }) => channel))).toEqual(new Set([PERCUSSION_CHANNEL]));
  const degrees = notes('Melody').map(({ noteNumber }) => (noteNumber - given.tonic) % 12);
  expect(new Set(degrees)).toEqual(new Set(given.scale));
  expect(degrees.at(-1)).toBe(0);
  const signatures = events.filter((event) => event.type === 'timeSignature');
  expect(signatures.map(({ numerator, denominator }) => [numerator, denominator])).toEqual([given.metre]);
});

// tests/journeys/test_sound.py renders each for so long. `npm test -- -u` renews the file.
test('the lengths of the pieces are those on file', async () => {
  const lengths = PIECES.map(({ piece }) => [piece, +eventsOf(piece).at(-1)!.seconds.toFixed(2)]);
  await expect(JSON.stringify(Object.fromEntries(lengths))).toMatchFileSnapshot('lengths.snap');
});
