import { preferences } from '../preferences.svelte';
import { perform, type Sound } from './effects';
import './music.svelte';
import { audioContext, hasAudio } from './output.svelte';

export type { Sound };

let limiter: AudioNode | undefined;

/** A sound that cannot be heard now is dropped: a blocked context would save it up for the first click. */
export function playSound(sound: Sound): void {
  if (!hasAudio || preferences.muted) return;
  const context = audioContext();
  if (context.state !== 'running' || !preferences.soundVolume) return;
  if (!limiter) {
    // Effects overlap, and their sum must not clip.
    limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, ratio: 12, attack: 0.001 });
    limiter.connect(context.destination);
  }
  const volume = new GainNode(context, { gain: preferences.soundVolume ** 2 });
  volume.connect(limiter);
  perform(sound, volume);
}
