/** The sound effects, synthesized: card on felt, a darbuka, a kanun in Hicaz and a tea glass. */

const SILENT = 0.0001;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate * 2, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
    noises.set(context, noise);
  }
  return noise;
}

/** Instruments that play into `out`. Every time is in seconds from now. */
class Band {
  constructor(private readonly out: AudioNode) {}

  private envelope(start: number, attack: number, length: number, level: number): GainNode {
    const node = new GainNode(this.out.context, { gain: 0 });
    node.gain.setValueAtTime(0, start);
    node.gain.linearRampToValueAtTime(level, start + attack);
    node.gain.exponentialRampToValueAtTime(SILENT, start + attack + length);
    node.connect(this.out);
    return node;
  }

  tone(at: number, hertz: number, length: number, level: number, glideTo = hertz): void {
    const start = this.out.context.currentTime + at;
    const wave = new OscillatorNode(this.out.context);
    wave.frequency.setValueAtTime(hertz, start);
    wave.frequency.exponentialRampToValueAtTime(glideTo, start + length / 3);
    wave.connect(this.envelope(start, 0.003, length, level));
    wave.start(start);
    wave.stop(start + length + 0.01);
  }

  /** Noise whose band moves from one pitch to another. Each starts at a random place, so no two are alike. */
  rustle(at: number, [from, to]: [number, number], attack: number, length: number, level: number): void {
    const { context } = this.out;
    const start = context.currentTime + at;
    const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.9 });
    band.frequency.setValueAtTime(from, start);
    band.frequency.exponentialRampToValueAtTime(to, start + attack + length);
    const noise = new AudioBufferSourceNode(context, { buffer: noiseOf(context) });
    noise.connect(band).connect(this.envelope(start, attack, length, level));
    noise.start(start, Math.random(), attack + length);
  }

  /** A plucked string: the higher an overtone, the sooner it dies. `note` is a MIDI number. */
  kanun(at: number, note: number, length = 0.9, level = 0.16): void {
    const hertz = 440 * 2 ** ((note - 69) / 12);
    [1, 0.6, 0.45, 0.2, 0.12].forEach((share, index) =>
      this.tone(at, hertz * (index + 1) * (1 + index * 0.0008), length / (1 + index * 0.5), level * share),
    );
    this.rustle(at, [4000, 3000], 0.001, 0.03, level);
  }

  glass(at: number, hertz: number, level: number): void {
    this.tone(at, hertz, 0.9, level);
    this.tone(at, hertz * 2.32, 0.45, level * 0.4);
    this.tone(at, hertz * 4.25, 0.15, level * 0.2);
  }

  dum(at: number, level: number): void {
    this.tone(at, 190, 0.55, level, 88);
    this.rustle(at, [700, 300], 0.002, 0.08, level);
  }

  tek(at: number, level: number): void {
    this.tone(at, 760, 0.12, level * 0.4);
    this.rustle(at, [3200, 2400], 0.001, 0.1, level);
  }
}

const EFFECTS = {
  deal(band) {
    for (let card = 0; card < 8; card++) band.rustle(card * 0.075, [2200, 5200], 0.018, 0.11, 0.42);
  },
  play(band) {
    band.rustle(0, [1400, 3600], 0.04, 0.06, 0.2);
    band.rustle(0.05, [2600, 1100], 0.001, 0.11, 0.9);
    band.tone(0.05, 210, 0.1, 0.3, 120);
  },
  capture(band) {
    band.rustle(0, [900, 4200], 0.15, 0.35, 0.45);
    for (const at of [0.2, 0.25, 0.29]) band.rustle(at, [2400, 1500], 0.001, 0.06, 0.45);
    band.kanun(0.27, 69, 0.5, 0.07);
  },
  pisti(band) {
    band.dum(0, 0.55);
    band.rustle(0, [2400, 900], 0.001, 0.2, 0.6);
    [62, 63, 66, 67, 69, 72].forEach((note, step) => band.kanun(0.1 + step * 0.045, note + 12, 0.5, 0.09));
    band.tek(0.2, 0.4);
    band.dum(0.4, 0.35);
    for (const note of [74, 81, 86]) band.kanun(0.4, note, 1.6, 0.08);
    band.rustle(0.4, [8000, 6500], 0.004, 0.9, 0.14);
  },
  conceded(band) {
    band.dum(0, 0.45);
    [67, 66, 63, 62].forEach((note, step) => band.kanun(0.1 + step * 0.09, note - 12, 0.6, 0.12));
  },
  /** Two knocks, and a phrase that ends on a question. */
  claim(band) {
    for (const at of [0.2, 0.34]) band.dum(at, 0.3);
    [62, 63, 66].forEach((note, step) => band.kanun(0.34 + step * 0.1, note, 0.5 + step * 0.3, 0.11));
  },
  /** A roll that swells while the card is turned. */
  challenge(band) {
    band.dum(0, 0.4);
    for (let beat = 0; beat < 13; beat++) band.tek(0.08 + beat * 0.048, 0.1 + beat * 0.026);
  },
  believed(band) {
    [69, 66, 62].forEach((note, step) => band.kanun(step * 0.12, note, 0.7, 0.1));
    band.rustle(0.3, [900, 2600], 0.2, 0.4, 0.2);
  },
  doubled(band) {
    for (const at of [0.55, 0.7]) band.dum(at, 0.35);
    for (const note of [78, 86, 90]) band.kanun(0.7, note, 1.6, 0.07);
  },
  caught(band) {
    band.dum(0, 0.55);
    band.rustle(0, [3600, 900], 0.001, 0.25, 0.7);
    [81, 78, 81, 78, 86].forEach((note, step) =>
      band.kanun(0.14 + step * 0.085, note, 0.3 + step * 0.2, 0.12),
    );
    band.glass(0.48, 2349, 0.08);
  },
  turn(band) {
    band.glass(0, 1175, 0.14);
    band.glass(0.12, 1760, 0.14);
  },
  tick(band) {
    band.tone(0, 1050, 0.08, 0.3, 900);
    band.rustle(0, [2500, 2000], 0.001, 0.025, 0.3);
  },
  chat(band) {
    band.tone(0, 520, 0.16, 0.22, 880);
    band.tone(0.08, 780, 0.2, 0.16, 1175);
  },
  arrival(band) {
    for (const at of [0, 0.16]) band.tek(at, 0.4);
    [69, 74, 78].forEach((note, step) => band.kanun(0.32 + step * 0.11, note, 1.1, 0.15));
  },
  win(band) {
    [62, 66, 69, 74, 72, 74, 78].forEach((note, step) => band.kanun(step * 0.12, note, 0.8, 0.14));
    for (const [step, note] of [62, 69, 74, 78, 81].entries())
      band.kanun(0.96 + step * 0.025, note, 2.2, 0.09);
    for (const at of [0, 0.48, 0.96]) band.dum(at, 0.35);
    for (const at of [0.24, 0.72, 0.84]) band.tek(at, 0.35);
  },
  loss(band) {
    [69, 67, 66, 63].forEach((note, step) => band.kanun(step * 0.23, note - 12, 1, 0.16));
    band.kanun(1, 50, 2.2, 0.2);
    band.dum(1, 0.2);
  },
} satisfies Record<string, (band: Band) => void>;

export type Sound = keyof typeof EFFECTS;

export function perform(sound: Sound, out: AudioNode): void {
  EFFECTS[sound](new Band(out));
}
