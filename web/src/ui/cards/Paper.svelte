<!-- A card's body: its shape, edge and sheen, around whatever is printed on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<span class="paper" aria-hidden="true">{@render children()}</span>

<style>
  .paper {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: var(--card-shape);
    overflow: hidden;
    border-radius: var(--radius-card);
    background: var(--white);
    box-shadow: 0 1px 3px var(--shade-50);
    pointer-events: none;
    user-select: none;
  }

  .paper > :global(*),
  .paper::after {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .paper::after {
    content: '';
    border-radius: inherit;
    background: var(--card-sheen);
    box-shadow: inset 0 0 0 1px var(--ink-line);
  }
</style>
