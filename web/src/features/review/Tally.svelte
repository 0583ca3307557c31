<!-- Each side's points for the deal, the side nearest the reader first. -->
<script lang="ts">
  import { countLines } from '../../cards/cards';
  import { sideOf } from '../../cards/seats';
  import { result as count } from '../../i18n/texts';
  import type { ChairView, StoredDeal } from '../../protocol';
  import { namesOf, seatName } from '../../ui/figures/chairs';
  import Name from '../../ui/figures/Name.svelte';
  import Portrait from '../../ui/figures/Portrait.svelte';
  import SideCounts from './SideCounts.svelte';

  const { deal, chairs, bottom }: { deal: StoredDeal; chairs: ChairView[]; bottom: number } = $props();
  const lines = $derived([...countLines(deal.options.bluff), 'points' as const]);
  const sides = $derived(deal.sides.map((_, index) => (bottom + index) % deal.sides.length));

  const seatsOf = (side: number) => [...chairs.keys()].filter((seat) => sideOf(seat, sides.length) === side);
  const nameOf = (side: number) => namesOf(chairs, seatsOf(side));
</script>

<section class="note" aria-label={count.count}>
  <SideCounts
    sides={sides.map((side, place) => ({ name: nameOf(side), mine: !place, score: deal.sides[side] }))}
  />
</section>
<table class="note" aria-label={count.count}>
  <thead>
    <tr>
      <td></td>
      {#each sides as side (side)}
        <th scope="col">
          {#each seatsOf(side) as seat (seat)}
            <div class={{ alone: !deal.options.partners }}>
              <i><Portrait chair={chairs[seat]} level={deal.options.level} /></i>
              <Name {...seatName(chairs, seat)} />
            </div>
          {/each}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each lines as line (line)}
      <tr>
        <th scope="row">{line === 'points' ? count.points : count.lines[line]}</th>
        {#each sides as side (side)}<td>{deal.sides[side][line] || (line === 'points' ? 0 : '–')}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  section {
    position: relative;
    display: none;
    width: 100%;
    padding: 0.6rem 0.4rem 0.2rem;
    font-size: var(--font-size-90);
  }
  table {
    position: relative;
    width: min(88cqw, 30em);
    padding: 0.6em 0.8em 0.3em;
    border-spacing: 0;
    table-layout: fixed;
    font-size: clamp(var(--font-size-78), 3.5cqh, var(--font-size-105));
    line-height: 1.2;
    text-align: center;
  }
  thead td {
    font-size: 1em;
    width: 6.6em;
  }
  div {
    display: flex;
    align-items: center;
    width: min(100%, 7.5em);
    margin: auto;
    gap: 0.1em 0.35em;
    padding: 0 0.15em 0.25em;
  }
  .alone {
    flex-direction: column;
    padding-inline: 0;
    font-size: 0.85em;
  }
  i {
    flex: none;
    width: 1.8em;
  }
  tbody tr > * {
    height: 1.85em;
    padding: 0;
    border-top: 1px solid var(--ink-line);
  }
  tbody th {
    line-height: 0.95;
    text-align: left;
  }
  td {
    font: 700 1.15em/1 var(--font-display);
  }
  tbody tr:last-child > * {
    height: 1.6em;
    border-top: 2px solid var(--ink);
    font: 700 1.5em/1 var(--font-display);
  }
  @media (--cramped) {
    section {
      display: block;
    }
    table {
      display: none;
    }
  }
</style>
