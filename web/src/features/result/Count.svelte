<!-- The deal's points, chalked up line by line, and under them a match's score sheet. -->
<script lang="ts">
  import { countLines } from '../../cards/cards';
  import { result as t } from '../../i18n/texts';
  import type { DealResult } from '../../protocol';
  import PlayingCard from '../../ui/cards/PlayingCard.svelte';
  import Icon from '../../ui/Icon.svelte';
  import SideName from '../table/SideName.svelte';
  import type { Side } from '../table/sides';
  import { earlierDeals, type Sheet } from './sheet';

  const SIGNS = {
    aces: { card: 'AS' },
    jacks: { card: 'JH' },
    two_of_clubs: { card: '2C' },
    ten_of_diamonds: { card: 'TD' },
    most_cards: { card: null, tally: 'cards' },
    pisti_points: { icon: 'star', tally: 'pistis' },
    caught_bluffs: { icon: 'mask' },
  } as const;

  const { sheet, result, sides }: { sheet: Sheet; result: DealResult; sides: Side[] } = $props();
  const { totals, match } = $derived(sheet);
  const lines = $derived(countLines(result.record.rules.bluff).map((field) => ({ field, ...SIGNS[field] })));
  const digits = $derived(String(Math.max(...totals, ...result.sides.map(({ points }) => points))).length);
</script>

<table
  class={['count', { many: sides.length > 2 }]}
  style:--sides={sides.length}
  style:--digits={digits}
  aria-label={t.count}
>
  <thead>
    <tr>
      <td></td>
      {#each sides as side (side.index)}
        <th scope="col" class={{ mine: side.mine }}><SideName {side} /></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each lines as line, step (line.field)}
      <tr data-line={line.field} style:--step={step}>
        <th scope="row">
          <span class="what">
            <i>
              {#if 'card' in line}<PlayingCard card={line.card} />{:else}<Icon name={line.icon} />{/if}
            </i>
            {t.lines[line.field]}
          </span>
        </th>
        {#each sides as { index } (index)}
          {const side = $derived(result.sides[index])}
          <td class={{ none: !side[line.field] }}>
            <b>{side[line.field]}</b>
            {#if 'tally' in line && side[line.tally]}<small>({side[line.tally]})</small>{/if}
          </td>
        {/each}
      </tr>
    {/each}
    <tr class={{ sum: true, final: !match }} data-line="points" style:--step={lines.length}>
      <th scope="row">{match ? t.deal({ number: sheet.deals.length }) : t.points}</th>
      {#each sides as { index } (index)}<td><b>{result.sides[index].points}</b></td>{/each}
    </tr>
  </tbody>
  {#if match}
    <tbody aria-label={t.sheet} style:--step={lines.length}>
      {#each earlierDeals(sheet) as { deal, number, points } (deal)}
        <tr class="earlier">
          <th scope="row">
            <a href="/deal/{deal}" target="_blank">{t.deal({ number })}</a>
          </th>
          {#each sides as { index } (index)}<td>{points[index]}</td>{/each}
        </tr>
      {/each}
      <tr class="sum final" data-line="total">
        <th scope="row">{sheet.title}</th>
        {#each sides as { index } (index)}<td><b>{totals[index]}</b></td>{/each}
      </tr>
    </tbody>
  {/if}
</table>

<style>
  table {
    --labels: 48cqw;
    /* The size at which the longest figure fills four fifths of its column. */
    --figure-room: calc((100cqw - var(--labels)) / var(--sides) / var(--digits) * 1.3);
    width: 100%;
    height: 100%;
    border-spacing: 0;
    table-layout: fixed;
    text-align: center;
  }
  .many {
    --labels: 32cqw;
  }
  thead td {
    width: var(--labels);
  }
  thead th {
    padding: 0.1em 0.25em;
    color: var(--cobalt);
    font: 700 1em/1.2 var(--font-display);
  }
  .many thead th {
    padding: 0;
    font: 800 0.8em/1.8 var(--font-text);
    letter-spacing: -0.03em;
  }
  thead .mine {
    color: var(--ink-bad);
  }
  tbody tr {
    animation: line 0.3s calc(var(--step) * var(--beat)) backwards;
  }
  tbody th,
  tbody td {
    height: 1.9em;
    padding: 0;
    border-top: 1px solid var(--ink-line);
    white-space: nowrap;
  }
  tbody th {
    font-size: 0.92em;
    text-align: left;
  }
  .many tbody th {
    font-size: 0.8em;
    line-height: 1;
    white-space: normal;
  }
  .what {
    display: flex;
    align-items: center;
    gap: 0.55em;
  }
  i {
    flex: 0 0 1.25em;
    color: var(--red);
    transform: rotate(-7deg);
  }
  b {
    font: 700 min(1.2em, var(--figure-room)) / 1 var(--font-display);
  }
  .none,
  small {
    color: var(--ink-faint);
  }
  small {
    font-size: 0.75em;
    font-weight: 700;
  }
  .sum > * {
    border-top: 2px solid var(--ink);
    font-family: var(--font-display);
  }
  @container stage (--stage-compact) {
    tbody th,
    tbody td {
      height: 1.75em;
    }
  }
  .earlier > * {
    height: 1.6em;
    font-weight: 700;
  }
  a {
    color: inherit;
  }
  .final b {
    font-size: min(1.75em, var(--figure-room));
  }
  .final > * {
    position: sticky;
    bottom: 0;
    height: 2.3em;
    background: var(--paper);
  }
  @container stage (--stage-low) and (--stage-narrow) {
    tbody th,
    tbody td {
      height: 1.45em;
    }
    i {
      flex-basis: 1em;
    }
    .final > * {
      height: 2em;
    }
  }
  /* The believed cards have taken some of the room. */
  @container stage (--stage-narrow) {
    :global(.believed) + table tbody tr:not(.final) > * {
      height: 1.45em;
    }
    :global(.believed) + table .final > * {
      height: 2em;
    }
    :global(.believed) + table i {
      flex-basis: 1em;
    }
  }
  /* A tally shares its narrow column with the points. */
  @container (max-width: 18.5rem) {
    .many td:has(small) {
      word-spacing: -0.15em;
    }
    .many td:has(small) b {
      font-size: 1em;
    }
  }
  @keyframes line {
    from {
      opacity: 0;
      transform: translateX(-1em);
    }
  }
</style>
