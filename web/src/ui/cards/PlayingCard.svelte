<!-- One card in the chosen deck, or its back for null. It fills its parent's width; the parent names it. -->
<script lang="ts">
  import { BACK_PICTURES } from './backs';
  import ClearFace from './ClearFace.svelte';
  import { faceOf, preloadDeck } from './deck.svelte';
  import { look } from './look.svelte';
  import Paper from './Paper.svelte';

  const { card }: { card: string | null } = $props();
  const picture = $derived(card ? faceOf(card) : BACK_PICTURES[look.back]);

  $effect(() => {
    if (!picture) void preloadDeck();
  });
</script>

<Paper>
  {#if picture}
    <img src={picture} alt="" decoding="sync" />
  {:else if card}
    <ClearFace {card} />
  {/if}
</Paper>
