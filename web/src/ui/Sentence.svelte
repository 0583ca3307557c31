<!-- A text with markup in it, such as a name that is a link. Each language says where that goes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const GAP = '\ufffc';

  const { text, children }: { text: (gap: string) => string; children: Snippet } = $props();
</script>

{#each text(GAP).split(GAP) as words, index (index)}{#if index}{@render children()}{/if}{words}{/each}
