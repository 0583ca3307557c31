<!-- The coffeehouse's tiled wall, along the top of every screen but the table's. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Lamp from './Lamp.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<header>
  <div class="lamps">
    {#each ['#d9492f', '#1fa8a2', '#1fa8a2', '#d9492f'] as glass, index (index)}<Lamp {glass} />{/each}
  </div>
  <div class="row">{@render children()}</div>
</header>

<style>
  header {
    --frieze: 1.5rem;
    position: relative;
    z-index: var(--layer-bar);
    padding-bottom: var(--frieze);
    border-bottom: 5px solid var(--walnut);
    background:
      linear-gradient(90deg, var(--dusk), transparent 30% 70%, var(--dusk)),
      linear-gradient(var(--brass), var(--brass-dark)) 0 calc(100% - var(--frieze)) / 100% 3px no-repeat,
      var(--tile) center bottom / var(--frieze) repeat-x,
      var(--wall-glaze),
      var(--tile) center bottom / calc(var(--frieze) * 3);
    box-shadow: 0 8px 24px var(--shade-65);
  }
  .row {
    position: relative;
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0.5rem;
    padding: 0.4rem max(0.6rem, env(safe-area-inset-left)) 0.6rem;
    font-size: var(--font-size-100);
  }
  .row > :global(:first-child) {
    justify-self: start;
  }
  .row > :global(:last-child) {
    justify-self: end;
  }
  .lamps {
    position: absolute;
    inset: 0 calc(50% - 17rem);
    display: grid;
    grid-template-columns: 2.1rem 2.7rem 1fr 2.1rem;
    gap: 1.6rem;
    pointer-events: none;
  }
  .lamps > :global(*) {
    align-self: start;
    margin-top: -1.2rem;
  }
  .lamps > :global(:nth-child(3)) {
    justify-self: end;
    width: 2.7rem;
  }
  @media (--tablet), (--short) {
    header {
      --frieze: 1rem;
    }
    .lamps {
      display: none;
    }
  }
  @media (--cramped) {
    header {
      --frieze: 0.7rem;
    }
    .row {
      gap: 0.2rem;
      padding: 0.3rem 0.3rem 0.5rem;
    }
  }
</style>
