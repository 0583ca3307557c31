<!-- A friend's invitation, if there is one. Most visits have none, so its note is downloaded only then. -->
<script lang="ts">
  import Lazy from '../../ui/Lazy.svelte';
  import { calls } from './calls.svelte';

  const { floating = false }: { floating?: boolean } = $props();
</script>

{#if calls.shown}
  <Lazy load={() => import('./CallNote.svelte')} floating>
    {#snippet children(CallNote)}<CallNote {floating} />{/snippet}
  </Lazy>
{/if}
