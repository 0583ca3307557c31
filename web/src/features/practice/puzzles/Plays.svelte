<!-- Every card played so far: a column for each seat, read row by row. -->
<script lang="ts">
  import '../../../ui/theme/ornaments.css';
  import { puzzles as t } from '../../../i18n/texts';
  import type { Puzzle } from '../../../protocol';
  import CardRow from '../../../ui/cards/CardRow.svelte';
  import { seatsOf } from './seats';

  const { puzzle }: { puzzle: Puzzle } = $props();
  const seats = $derived(seatsOf(puzzle));
</script>

{#snippet played(card: string | null)}
  {#if card && puzzle.table.pile.includes(card)}
    <span class="lit"><CardRow cards={[card]} /><span class="sr-only">{t.onTable}</span></span>
  {:else}
    <CardRow cards={[card]} />
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (keys must be able to scroll it) -->
<div class="baize" tabindex="0">
  <p>{t.first} {@render played(puzzle.table.open)}</p>
  <table>
    <thead>
      <tr>
        {#each seats as { number, name } (number)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each seats[0].plays.keys() as round (round)}
        <tr>
          {#each seats as { number, plays } (number)}
            <td>
              {#if plays[round]}{@render played(plays[round])}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p>{t.historyKey}</p>
</div>

<style>
  div {
    --card: 2.4rem;
    margin: 4px;
    padding: 0.6rem;
    font-size: var(--font-size-81);
    text-align: center;
  }
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    margin: 0.3rem 0;
    font-weight: 700;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 0.2rem 0;
    background: var(--felt-dark);
  }
  td {
    padding: 0.2rem;
  }
  tbody tr:nth-child(4n) {
    border-bottom: 2px solid var(--brass);
  }
  .lit {
    position: relative;
    display: inline-flex;
    border-radius: var(--radius-tiny);
    box-shadow:
      0 0 0 3px var(--amber),
      0 0 0.9em 2px var(--amber);
    vertical-align: middle;
  }
  @media (--cramped) {
    div {
      --card: min(2.4rem, 14vw);
      padding-inline: 0.2rem;
    }
    p {
      flex-wrap: wrap;
    }
    /* Four names fit side by side only when they stand on end. */
    th {
      position: static;
      padding: 0.3rem 0;
      text-align: left;
      writing-mode: sideways-lr;
    }
    td {
      padding-inline: 0;
    }
  }
</style>
