<!-- Cards face down, as thick as their number; or the mark on the felt where they would lie. -->
<script lang="ts">
  import PlayingCard from './PlayingCard.svelte';

  const { count, loose = false }: { count: number; loose?: boolean } = $props();
</script>

<span class="stack">
  {#each { length: Math.ceil(count / 8) }, layer}
    <span
      style:transform="translate({-layer * 2}%, {-layer * 2.6}%) rotate({loose
        ? [-4, 6, -7, 3][layer % 4]
        : 0}deg)"
    >
      <PlayingCard card={null} />
    </span>
  {/each}
</span>

<style>
  .stack {
    position: relative;
    display: block;
    aspect-ratio: var(--card-shape);
    border-radius: 9% / 7%;
    background: var(--shade-13);
    box-shadow: inset 0 0 0 1px var(--glow-35);
  }
  .stack > span {
    position: absolute;
    inset: 0;
  }
</style>
