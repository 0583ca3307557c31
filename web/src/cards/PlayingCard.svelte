<!-- One card in the chosen deck, or its back for null. It fills its parent's width; the parent names it. -->
<script lang="ts">
  import { preferences } from '../options/preferences.svelte';
  import { BACK_PICTURES } from './backs';
  import ClearFace from './ClearFace.svelte';
  import { faceOf, preloadDeck } from './deck.svelte';
  import Paper from './Paper.svelte';

  interface Props {
    card: string | null;
    /** Too small for any deck's indices but our own. */
    tiny?: boolean;
  }

  const { card, tiny = false }: Props = $props();
  const picture = $derived(card ? !tiny && faceOf(card) : BACK_PICTURES[preferences.back]);

  $effect(() => {
    if (!picture && !tiny) void preloadDeck();
  });
</script>

<Paper>
  {#if picture}
    <img src={picture} alt="" decoding="sync" />
  {:else if card}
    <ClearFace {card} />
  {/if}
</Paper>
