<!-- One person, or a pair with one above the other. -->
<script lang="ts">
  import type { Player } from '../../../protocol';
  import Name from '../../../ui/figures/Name.svelte';
  import type { Naming } from '../../../ui/figures/names';

  const { players, naming }: { players: Player[]; naming: Naming } = $props();
</script>

<span class="names">
  {#each players as player, index (index)}
    {#if index}<span class="sr-only">&</span>{/if}
    <Name {...naming(player)} />
  {/each}
</span>

<style>
  .names {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    justify-items: var(--names-side, start);
    min-width: 0;
    line-height: 1.25;
  }
</style>
