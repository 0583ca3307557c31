<script lang="ts">
  import { sound as t } from '../../i18n/texts';
  import { preferences } from '../../state/preferences.svelte';
  import '../../state/sound/music.svelte';
  import { audioContext, hasAudio, output, unblock } from '../../state/sound/output.svelte';
  import Button from '../../ui/Button.svelte';

  // Only a context can tell whether the browser blocks sound.
  if (hasAudio) audioContext();
  const audible = $derived(output.running && !preferences.muted);

  function toggle(): void {
    preferences.muted = audible;
    unblock();
  }
</script>

<Button kind="wood" round aria-label={audible ? t.mute : t.unmute} onclick={toggle} data-sound-button>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d="M3 9.5h3.5L11 5.5v13l-4.5-4H3z" fill="currentColor" />
    <path d={audible ? 'M15 9c1.6 1.7 1.6 4.3 0 6M18.3 6c3.3 3.4 3.3 8.6 0 12' : 'M16 9l6 6M22 9l-6 6'} />
  </svg>
</Button>

<style>
  svg {
    width: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
