<script lang="ts">
  import { untrack } from 'svelte';
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { keep } from './navigation/places.svelte';

  interface Props {
    title: string;
    note?: string;
    open?: boolean;
    /** Rendered only while open, so that a licence loads only when someone reads it. */
    children: Snippet;
  }

  let { title, note, open = $bindable(false), children }: Props = $props();

  keep(
    untrack(() => title),
    () => open,
    (was) => (open = was),
  );
</script>

<details bind:open>
  <summary>
    <span>
      {title}{#if note}<small>{note}</small>{/if}
    </span>
    <Icon name="down" />
  </summary>
  {#if open}<div>{@render children()}</div>{/if}
</details>

<style>
  details {
    border-radius: var(--radius-well);
    background: var(--well);
  }
  [open] {
    box-shadow: inset 0 0 0 1px var(--line);
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: calc(0.75 * var(--gutter));
    padding: 0.9rem var(--gutter);
    border-radius: var(--radius-well);
    color: var(--brass-light);
    font: 700 var(--font-size-110) / 1.25 var(--font-display);
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] > summary :global(svg) {
    rotate: 180deg;
  }
  span {
    min-width: 0;
  }
  small {
    display: block;
    color: var(--text-soft);
    font: 500 var(--font-size-88) / 1.4 var(--font-text);
  }
  div {
    padding: 0 var(--gutter) 0.9rem;
  }
</style>
