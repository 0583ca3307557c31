<!-- A puzzle on the felt, as its seat saw it. -->
<script lang="ts">
  import { pointsIn } from '../../../cards/cards';
  import { cardName } from '../../../i18n/cards';
  import { puzzles as t, table as atTable } from '../../../i18n/texts';
  import type { Puzzle } from '../../../protocol';
  import CardRow from '../../../ui/cards/CardRow.svelte';
  import Stack from '../../../ui/cards/Stack.svelte';
  import Felt from '../../../ui/figures/Felt.svelte';
  import Rosette from '../../../ui/figures/Rosette.svelte';
  import PickHand from '../PickHand.svelte';
  import OtherSeat from './OtherSeat.svelte';
  import { seatsOf, solversSeat } from './seats';
  import { inDealersHand, underStock } from './seen';
  import Taken from './Taken.svelte';

  /** How many card widths the pile may spread over, beyond its first. */
  const SPREAD = 1.6;

  interface Props {
    puzzle: Puzzle;
    picked: string | null;
    onpick: (card: string) => void;
  }

  const { puzzle, picked, onpick }: Props = $props();
  const { table } = $derived(puzzle);
  const top = $derived(table.pile.at(-1));
  const size = $derived(table.pile.length + table.closed);
  const under = $derived(underStock(puzzle));
  const dealers = $derived(inDealersHand(puzzle));
  const dealer = $derived(seatsOf(puzzle).find(({ number }) => number === table.dealer));
  /** A long pile hides them. */
  const points = $derived(pointsIn(table.pile));
</script>

<div class="position" data-puzzle={puzzle.id}>
  <Felt radius="var(--corner, 14cqmin)" rim="clamp(9px, 3cqmin, 22px)" />
  <span class="rosette"><Rosette /></span>
  <div class="things">
    {#each seatsOf(puzzle).filter(({ place }) => place) as seat (seat.number)}<OtherSeat
        {puzzle}
        {seat}
      />{/each}
    <div class="middle">
      <div class="beside">
        {#if table.stock && under.length}
          <span class={['buried', { alone: under.length === 1 }]}>
            <span class="sr-only">{atTable.underStock}:</span><CardRow cards={under} />
          </span>
        {/if}
        {#if dealer && dealers.length}
          <b class="plate dealers">{dealer.name} <br />{t.dealerHolds}</b><CardRow cards={dealers} />
        {:else}
          <span class="stock" role="img" aria-label={atTable.stock({ count: table.stock })}>
            <Stack count={table.stock} />
          </span>
          <b class="plate" aria-hidden="true">{table.stock}</b>
        {/if}
      </div>
      <div
        class="pile"
        style:--step={Math.min(0.45, (SPREAD - table.closed * 0.1) / Math.max(1, table.pile.length - 1))}
      >
        <span class="sr-only">{top ? atTable.pile({ count: size, top: cardName(top) }) : ''}</span>
        {#if table.closed}<span class="closed"><CardRow cards={Array(table.closed).fill(null)} /></span>{/if}
        {#if top}<CardRow cards={table.pile} />{:else}<span class="empty"><Stack count={0} /></span>{/if}
        <b class="plate">
          {top ? atTable.cards({ count: size }) : atTable.emptyPile}{points
            ? ` · ${t.points({ count: points })}`
            : ''}
        </b>
      </div>
      <div class="beside">
        {#if puzzle.closed.length}<b class="plate">{t.closed}</b><CardRow cards={puzzle.closed} />{/if}
      </div>
    </div>
    <div class="own">
      <PickHand cards={puzzle.hand} answers={puzzle.play.solutions} {picked} {onpick} />
      <b class="plate">{t.places.you} · <Taken {puzzle} seat={solversSeat(puzzle)} /></b>
    </div>
  </div>
</div>

<style>
  .position {
    --unit: min(1cqw, 0.86cqh);
    position: relative;
    display: grid;
    place-items: center;
    height: 100%;
    container-type: size;
  }
  .rosette {
    position: absolute;
    width: 46cqmin;
  }
  .things {
    position: absolute;
    inset: -0.2rem 4cqw 0.5rem;
    display: grid;
    grid-template: auto 1fr auto / repeat(3, minmax(0, 1fr));
    font-size: clamp(var(--font-size-75), 3.2cqmin, var(--font-size-100));
  }
  .middle {
    display: flex;
    grid-area: 2 / 1 / 3 / -1;
    align-items: center;
    justify-content: space-evenly;
    padding-bottom: 1.4em;
  }
  .beside,
  .pile {
    position: relative;
    display: flex;
    justify-content: center;
  }
  .beside {
    --card: calc(var(--unit) * 11);
    --step: 0.36;
    width: calc(var(--card) * 1.8);
  }
  .stock,
  .empty {
    width: var(--card);
  }
  .buried {
    display: flex;
    margin-right: calc(var(--card) * -0.6);
  }
  .alone {
    margin-right: calc(var(--card) * -0.25);
  }
  .pile {
    --card: calc(var(--unit) * 18);
    width: calc(var(--card) * 2.6);
  }
  /* Level and edgeless, a 6 under a 10 would read as 610. */
  .pile > :global(.row > span) {
    border-radius: var(--radius-card);
    box-shadow: -2px 0 3px var(--shade-50);
    translate: 0 -5%;
  }
  .pile > :global(.row > :nth-child(even)) {
    translate: 0 5%;
  }
  .closed {
    --step: 0.1;
    display: flex;
    margin-right: calc(var(--card) * -0.9);
  }
  b {
    position: absolute;
    top: calc(100% - 0.6em);
    z-index: 1;
    padding: 0 0.6em;
    white-space: nowrap;
  }
  .dealers {
    line-height: 1.15;
    text-align: center;
  }
  .own {
    --card: calc(var(--unit) * 23);
    position: relative;
    display: grid;
    grid-area: 3 / 1 / 4 / -1;
    justify-items: center;
    padding-bottom: 0.6em;
  }
  .own b {
    pointer-events: none;
  }
  /* No table fits, so its things lie one under another on a strip of felt. */
  @media (--cramped) {
    .position {
      --corner: 1.2rem;
      --unit: 0.175rem;
      display: block;
      height: auto;
      container-type: inline-size;
    }
    .rosette {
      display: none;
    }
    .things {
      position: relative;
      inset: 0;
      display: flex;
      flex-direction: column;
      gap: 0.6rem;
      padding: 0.9rem 0.7rem;
      font-size: var(--font-size-81);
    }
    .middle {
      flex-wrap: wrap;
      order: 4;
      gap: 0.5rem 0.2rem;
      padding: 0;
    }
    .beside,
    .pile {
      flex-wrap: wrap;
      width: auto;
    }
    .beside {
      align-items: center;
      gap: 0.2rem 0;
    }
    .beside:not(:has(*)) {
      display: none;
    }
    .beside b {
      margin-inline: 0.3rem;
    }
    .pile {
      flex-basis: 100%;
      order: 1;
      row-gap: 0.3rem;
    }
    b {
      position: relative;
      top: 0;
      text-align: center;
      white-space: normal;
    }
    .pile b {
      flex-basis: 60%;
      margin-inline: 20%;
    }
    .own {
      --card: min(4rem, 24cqw);
      order: 5;
      gap: 0.5rem;
      padding: 0.5rem 0 0;
    }
  }
</style>
