<!-- All that the pad holds, in one column: the count side by side, the claims, and a match's earlier deals. -->
<script lang="ts">
  import { result as t } from '../../i18n/texts';
  import type { DealResult } from '../../protocol';
  import Entry from '../review/Entry.svelte';
  import SideCounts from '../review/SideCounts.svelte';
  import type { Side } from '../table/sides';
  import Claims from './Claims.svelte';
  import { earlierDeals, type Sheet } from './sheet';

  const { sheet, result, sides }: { sheet: Sheet; result: DealResult; sides: Side[] } = $props();
  const earlier = $derived(earlierDeals(sheet));
</script>

<div class="note long-count">
  <h3>{sheet.match ? t.deal({ number: sheet.deals.length }) : t.count}</h3>
  <SideCounts sides={sides.map((side) => ({ ...side, score: result.sides[side.index] }))} />
  <Claims record={result.record} {sides} challenged={false} />
  <Claims record={result.record} {sides} challenged />
  {#if earlier.length}
    <h3>{t.sheet}</h3>
    <ul>
      {#each earlier as { deal, number, points } (deal)}
        <Entry figure={sides.map(({ index }) => points[index]).join('\u00a0– ')}>
          <a href="/deal/{deal}" target="_blank">{t.deal({ number })}</a>
        </Entry>
      {/each}
    </ul>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    padding: 0 calc(0.9 * var(--gutter)) 0.4em;
  }
  h3 {
    margin-top: 0.5em;
    font-size: 1.1em;
  }
  ul {
    --words-basis: auto;
    --figure-size: 1em;
    font-weight: 700;
  }
  a {
    display: inline-block;
    padding-block: 0.6em;
    outline-color: var(--ink);
    color: inherit;
  }
</style>
