/** A small Turkish ensemble, in place of the General MIDI voices that the files name. */
import type { Oscillator } from 'webaudio-tinysynth';

/** A plucked string as its overtones: the higher, the sooner it dies. */
function string(overtones: number[], decay: number, release: number): Oscillator[] {
  return overtones.map((v, index) => ({
    t: index + 1,
    v,
    a: 0.003,
    d: decay / (1 + index * 0.6),
    r: release,
  }));
}

/** The plectrum: a bright modulation of the first overtone, gone in an instant. */
const pick = (t: number, v: number): Oscillator => ({ g: 1, t, v, h: 0, d: 0.035 });
/** The second string of a course is never quite in tune with the first. */
const course = (v: number, d: number, r: number): Oscillator => ({
  w: 'triangle',
  t: 1.003,
  v,
  a: 0.004,
  d,
  r,
});
const breath = { a: 0.07, d: 0.5, s: 0.8, r: 0.09 };

export const PROGRAMS: Record<number, Oscillator[]> = {
  // Kanun, for the dulcimer.
  15: [...string([0.2, 0.13, 0.1, 0.05, 0.035], 0.55, 0.25), course(0.08, 0.5, 0.25), pick(5, 3)],
  // Ud, for the nylon guitar.
  24: [...string([0.25, 0.2, 0.11, 0.05], 0.36, 0.1), course(0.11, 0.3, 0.1), pick(3, 2.5)],
  // Plucked bass, with overtones that a phone's speaker can carry.
  32: string([0.36, 0.2, 0.09, 0.03], 0.55, 0.08),
  // Ney, for the shakuhachi.
  77: [
    { v: 0.24, ...breath },
    { t: 2, v: 0.07, ...breath },
    { t: 3, v: 0.045, ...breath },
    { w: 'n0', t: 0, f: 110, v: 0.014, ...breath, a: 0.03, d: 0.1, s: 0.35 },
  ],
};

export const DRUMS: Record<number, Oscillator[]> = {
  // The darbuka's düm, tek and ke, for the congas.
  64: [
    { t: 0, f: 150, p: 0.6, q: 0.025, v: 0.6, a: 0.002, d: 0.13 },
    { t: 0, f: 215, v: 0.14, a: 0.002, d: 0.06 },
    { w: 'n0', t: 0, f: 25, v: 0.1, h: 0, d: 0.012 },
  ],
  63: [
    { t: 0, f: 690, v: 0.16, h: 0, d: 0.04 },
    { t: 0, f: 1130, v: 0.1, h: 0, d: 0.025 },
    { w: 'n0', t: 0, f: 240, v: 0.22, h: 0, d: 0.012 },
  ],
  62: [
    { t: 0, f: 610, v: 0.13, h: 0, d: 0.025 },
    { w: 'n0', t: 0, f: 150, v: 0.16, h: 0, d: 0.009 },
  ],
};
