<!-- For a dark surface. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, note, children }: { title: string; note?: string; children: Snippet } = $props();
</script>

<ul class="worths" aria-label={title}>{@render children()}</ul>
{#if note}<p>{note}</p>{/if}

<style>
  ul {
    display: grid;
    gap: 0.25rem;
  }
  p {
    color: var(--text-soft);
    font-size: var(--font-size-81);
    line-height: 1.35;
  }
</style>
