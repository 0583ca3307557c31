<!-- What would go from this device with that player, or else with the switch. -->
<script lang="ts">
  import { offline as t } from '../../i18n/texts';
  import { games } from './games.svelte';

  const { player }: { player?: string } = $props();
  const count = $derived((player ? games.of(player) : games.unsent).length);
</script>

{#if count}<p>{t.loseUnsent({ count })}</p>{/if}
{#if games.binds}<p>{t.loseRunning}</p>{/if}

<style>
  p {
    margin-block: 0.6rem;
    font-weight: 700;
  }
</style>
