<!-- A deal's count where a table has no room: one side after another, each with only the lines that it scored. -->
<script lang="ts">
  import { countLines } from '../../cards/cards';
  import { result as t, review } from '../../i18n/texts';
  import type { SideScore } from '../../protocol';
  import Entry from './Entry.svelte';
  import SheetName from './SheetName.svelte';

  const { sides }: { sides: { name: string; mine: boolean; score: SideScore }[] } = $props();
</script>

<div class="side-counts">
  {#each sides as { name, mine, score }, index (index)}
    <ul class={{ mine }} aria-label={name}>
      <Entry figure={score.points}><SheetName {name} /></Entry>
      {#each countLines(true).filter((line) => score[line]) as line (line)}
        <Entry figure={score[line]}>
          {t.lines[line]}
          {#if line === 'most_cards'}<small>{review.cards({ count: score.cards })}</small>{/if}
          {#if line === 'pisti_points' && score.pistis > 1}
            <small>{review.pistis({ count: score.pistis })}</small>
          {/if}
        </Entry>
      {/each}
    </ul>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 11em), 1fr));
    align-items: start;
    gap: 0.7em 1.5em;
    font-weight: 700;
    text-align: left;
  }
  ul > :global(:first-child) {
    --words-basis: auto;
    --figure-size: 1.4em;
    border-top: 2px solid var(--ink);
    color: var(--cobalt);
    font: 700 1.1em/1.2 var(--font-display);
  }
  .mine > :global(:first-child) {
    color: var(--ink-bad);
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.875em;
    font-weight: 600;
  }
</style>
