<!-- The choice is remembered for the player's later tables. -->
<script lang="ts">
  import { setup as t, tableTerms as terms } from '../../i18n/texts';
  import { preferences } from '../../state/preferences.svelte';
  import Switch from '../../ui/Switch.svelte';

  let { clock = $bindable() }: { clock: boolean } = $props();
</script>

<Switch
  icon="clock"
  label={terms.noClock}
  note={t.noClockNote}
  on={!clock}
  onclick={() => (preferences.clock = clock = !clock)}
/>
