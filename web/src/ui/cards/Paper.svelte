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
    aspect-ratio: 5 / 7;
    overflow: hidden;
    border-radius: 7% / 5%;
    background: #fff;
    box-shadow: 0 1px 3px rgb(0 0 0 / 0.45);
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
    background: linear-gradient(160deg, rgb(255 214 130 / 0.06), rgb(190 140 50 / 0.13));
    box-shadow: inset 0 0 0 1px rgb(70 45 15 / 0.25);
  }
</style>
