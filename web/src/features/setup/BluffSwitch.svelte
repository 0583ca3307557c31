<script lang="ts">
  import { houseRules as t } from '../../i18n/texts';
  import Switch from '../../ui/Switch.svelte';

  let { on = $bindable() }: { on: boolean } = $props();
</script>

<Switch icon="mask" label={t.switches.bluff} note={t.bluffNote} {on} onclick={() => (on = !on)} />
