<!-- Where a table has no room, the score comes first: a line for each side, with its whole name. -->
<script lang="ts">
  import Entry from '../review/Entry.svelte';
  import SheetName from '../review/SheetName.svelte';
  import type { Side } from '../table/sides';

  const { title, sides, totals }: { title: string; sides: Side[]; totals: number[] } = $props();
  const id = $props.id();
</script>

<div class="note totals">
  <p {id}>{title}</p>
  <ul aria-labelledby={id}>
    {#each sides as { index, name, mine } (index)}
      <Entry figure={totals[index]}><span class={{ mine }}><SheetName {name} /></span></Entry>
    {/each}
  </ul>
</div>

<style>
  div {
    --words-basis: auto;
    --figure-size: 1.7em;
    padding: 0.3em calc(0.9 * var(--gutter)) 0.1em;
  }
  p {
    margin-bottom: 0.15em;
    font-size: var(--font-size-90);
    font-weight: 800;
    line-height: 1.25;
  }
  ul {
    font: 700 1.1em/1.2 var(--font-display);
  }
  span {
    color: var(--cobalt);
  }
  .mine {
    color: var(--ink-bad);
  }
</style>
