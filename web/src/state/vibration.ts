import { preferences } from './preferences.svelte';

const BUZZ_MS = 80;

export const canVibrate = 'vibrate' in navigator;

export function vibrate(): void {
  // Before the first press a browser refuses, and logs that as an error.
  if (canVibrate && preferences.vibrate && navigator.userActivation?.hasBeenActive !== false)
    navigator.vibrate(BUZZ_MS);
}
