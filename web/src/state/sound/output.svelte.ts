/** The page's one audio context, and whether the browser lets it be heard. */
import { preferences } from '../preferences.svelte';

export const output = $state({ running: false });

/** A browser can have Web Audio switched off. The page is then silent. */
export const hasAudio = 'AudioContext' in window;

let context: AudioContext | undefined;

export function audioContext(): AudioContext {
  if (!context) {
    const made = (context = new AudioContext());
    made.onstatechange = () => (output.running = made.state === 'running');
    // The state may be `running` from the start, and no event tells of that.
    queueMicrotask(() => (output.running = made.state === 'running'));
  }
  return context;
}

/** Works only while the page handles a click or a key. */
export function unblock(): void {
  if (hasAudio && !output.running) void audioContext().resume();
}

// An iPhone's silent switch mutes every session but `playback`, and a page cannot see the switch.
// That session also stops other apps' music, so a muted page gives it up.
$effect.root(() => {
  $effect(() => {
    const { audioSession } = navigator as { audioSession?: { type: string } };
    const heard = !preferences.muted && (preferences.soundVolume > 0 || preferences.music);
    if (audioSession) audioSession.type = heard ? 'playback' : 'ambient';
  });
});

// The sound button unblocks for itself: it must still find the sound blocked when its click arrives.
for (const gesture of ['pointerup', 'click', 'keydown']) {
  addEventListener(
    gesture,
    ({ target }) => {
      if (!(target instanceof Element && target.closest('[data-sound-button]'))) unblock();
    },
    { capture: true },
  );
}
