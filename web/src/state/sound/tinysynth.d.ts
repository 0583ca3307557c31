declare module 'webaudio-tinysynth' {
  /** One oscillator of a timbre. Times are in seconds. */
  export interface Oscillator {
    /** The wave; `n0` is noise. */
    w?: 'sine' | 'triangle' | 'sawtooth' | 'n0';
    /** 0 to be heard, or the number of the oscillator whose pitch this one modulates. */
    g?: number;
    /** The pitch is `t` times the note's, plus `f` hertz. */
    t?: number;
    f?: number;
    /** Level, attack, hold, decay, sustained share and release. */
    v?: number;
    a?: number;
    h?: number;
    d?: number;
    s?: number;
    r?: number;
    /** The pitch glides to `p` times itself, with time constant `q`. */
    p?: number;
    q?: number;
  }

  export default class Synth {
    getAudioContext(): AudioContext;
    setAudioContext(context: AudioContext, destination: AudioNode): void;
    setMasterVol(level: number): void;
    setReverbLev(level: number): void;
    setTimbre(drums: 0 | 1, programOrNote: number, timbre: Oscillator[]): void;
    loadMIDI(file: ArrayBuffer): void;
    playMIDI(): void;
    stopMIDI(): void;
    getPlayStatus(): { play: 0 | 1 };
  }
}
