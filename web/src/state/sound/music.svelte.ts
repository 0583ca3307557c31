/** Plays the music while the preferences ask for it. The synthesizer and the pieces load only then. */
import { preferences } from '../preferences.svelte';
import { output } from './output.svelte';

export const music = $state({ failed: false });

export function nextTrack(): void {
  preferences.track++;
}

let jukebox = $state.raw<typeof import('./jukebox')>();

function giveUp(): void {
  music.failed = true;
  preferences.music = false;
}

$effect.root(() => {
  const wanted = $derived(preferences.music && !preferences.muted && output.running);
  $effect(() => jukebox?.setVolume(preferences.musicVolume ** 2));
  $effect(() => {
    if (!wanted) return;
    music.failed = false;
    if (jukebox) return jukebox.play(preferences.track, { onend: nextTrack, onerror: giveUp });
    import('./jukebox').then((loaded) => (jukebox = loaded), giveUp);
  });
});
