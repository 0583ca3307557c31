<script lang="ts">
  import Switch from '../../ui/Switch.svelte';
  import { t } from './ruleTexts';

  let { on = $bindable() }: { on: boolean } = $props();
</script>

<Switch icon="mask" label={t.switches.bluff} note={t.bluffNote} {on} onclick={() => (on = !on)} />
