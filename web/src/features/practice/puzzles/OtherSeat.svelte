<!-- Another seat in a puzzle: the cards that it has played from its present hand, and the backs of the rest. -->
<script lang="ts">
  import { PACKET } from '../../../cards/layout';
  import { puzzles as t, table as atTable } from '../../../i18n/texts';
  import type { Puzzle } from '../../../protocol';
  import CardRow from '../../../ui/cards/CardRow.svelte';
  import { solversSeat, type PuzzleSeat } from './seats';
  import Taken from './Taken.svelte';

  const { puzzle, seat }: { puzzle: Puzzle; seat: PuzzleSeat } = $props();
  const held = $derived(puzzle.table.hands[seat.number]);
  const played = $derived(seat.plays.slice(seat.plays.length - (PACKET - held)));
  const next = $derived(seat.number === (solversSeat(puzzle) + 1) % puzzle.rules.seats);
</script>

<div class="seat" data-place={seat.place} style:--place={seat.place}>
  <p class="plate">
    <b>{seat.name}</b>
    <Taken {puzzle} seat={seat.number} />
    {#if next}<em>{t.playsNext}</em>{/if}
  </p>
  <span class="sr-only">{atTable.holds({ count: held })}. {played.length ? t.lastPlayed : ''}</span>
  <div class="cards">
    {#if held}<span class="held"><CardRow cards={Array(held).fill(null)} /></span>{/if}
    {#if played.length}<CardRow cards={played} />{/if}
  </div>
</div>

<style>
  .seat {
    display: grid;
    grid-row: 1;
    align-content: start;
    justify-items: center;
    gap: 0.7em;
  }
  [data-place='1'],
  [data-place='3'] {
    margin-top: 7cqh;
  }
  [data-place='1'] {
    grid-column: 3;
  }
  [data-place='2'] {
    grid-column: 2;
  }
  [data-place='3'] {
    grid-column: 1;
  }
  p {
    position: relative;
    display: grid;
    padding: 0.2em 0.6em 0.45em;
    line-height: 1.2;
    text-align: center;
  }
  em {
    position: absolute;
    top: calc(100% - 0.45em);
    left: 50%;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--ink);
    font-style: normal;
    font-weight: 800;
    line-height: 1.1;
    white-space: nowrap;
    translate: -50%;
  }
  .cards {
    --card: calc(var(--unit) * 10);
    --step: 0.36;
    display: flex;
    gap: 2px;
  }
  .held {
    --step: 0.14;
    display: flex;
  }
  @media (--cramped) {
    .seat[data-place] {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      order: var(--place);
      gap: 0.3em;
      margin: 0;
    }
    p {
      padding: 0.2em 0.4em;
    }
    em {
      position: static;
      translate: none;
    }
  }
</style>
