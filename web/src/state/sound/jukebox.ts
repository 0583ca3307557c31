/** The MIDI synthesizer. It uses plain oscillators, so it also plays on a page served over HTTP. */
import Synth from 'webaudio-tinysynth';
import { audioContext } from './output.svelte';
import { DRUMS, PROGRAMS } from './timbres';
import { trackAt } from './tracks';

const END_CHECK_MS = 500;

const context = audioContext();
const volume = new GainNode(context, { gain: 0 });
volume.connect(context.destination);

const synth = new Synth();
// It always starts with a context of its own.
void synth.getAudioContext().close();
synth.setAudioContext(context, volume);
synth.setMasterVol(0.34);
synth.setReverbLev(0.16);
for (const [program, timbre] of Object.entries(PROGRAMS)) synth.setTimbre(0, Number(program), timbre);
for (const [note, timbre] of Object.entries(DRUMS)) synth.setTimbre(1, Number(note), timbre);

export function setVolume(level: number): void {
  volume.gain.setTargetAtTime(level, context.currentTime, 0.03);
}

/** Plays a track from its start. Returns the way to stop it. */
export function play(
  track: number,
  { onend, onerror }: { onend: () => void; onerror: () => void },
): () => void {
  const stopped = new AbortController();
  let endCheck: ReturnType<typeof setInterval> | undefined;

  async function start(): Promise<void> {
    const response = await fetch(trackAt(track).address, { signal: stopped.signal });
    if (!response.ok) return onerror();
    synth.loadMIDI(await response.arrayBuffer());
    stopped.signal.throwIfAborted();
    synth.playMIDI();
    endCheck = setInterval(() => synth.getPlayStatus().play || onend(), END_CHECK_MS);
  }

  start().catch(() => stopped.signal.aborted || onerror());
  return () => {
    stopped.abort();
    clearInterval(endCheck);
    synth.stopMIDI();
  };
}
