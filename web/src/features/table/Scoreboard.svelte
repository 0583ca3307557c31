<!-- A match's totals, and its target or its place in a tournament. There is no running score within a deal: it would give the closed cards away. -->
<script lang="ts">
  import { table as t } from '../../i18n/texts';
  import type { EventRound, GameView } from '../../protocol';
  import SideName from './SideName.svelte';
  import type { Side } from './sides';

  const { game, sides, goal }: { game: GameView; sides: Side[]; goal: number | EventRound } = $props();
</script>

<dl
  class={['plate', 'scoreboard', { many: sides.length > 2 }]}
  style:--digits={String(Math.max(...game.totals)).length}
>
  {#each sides as side (side.index)}
    <div class={{ mine: side.mine }}>
      <dt><SideName {side} /></dt>
      <dd>{game.totals[side.index]}</dd>
    </div>
  {/each}
  {#if typeof goal === 'number'}
    <div class="target">
      <dt>{t.target}</dt>
      <dd>{goal}</dd>
    </div>
  {:else}
    <div class="target round">
      <dt>{t.roundOf({ round: goal.round, rounds: goal.rounds })}</dt>
      <dd>{t.dealOf({ deal: game.deal.number, deals: goal.deals })}</dd>
    </div>
  {/if}
</dl>

<style>
  dl {
    display: flex;
    min-width: 0;
    height: var(--touch);
    padding: 0.2rem 0.1rem;
    text-align: center;
  }
  div {
    min-width: 2.6rem;
    max-width: 6rem;
    padding: 0 0.3rem;
  }
  .many div {
    flex: 1 1 3.6rem;
    width: 3.6rem;
    min-width: 0;
    padding: 0 0.15rem;
  }
  .many div:not(.target) {
    container-type: inline-size;
  }
  .many .target {
    flex: none;
    width: auto;
    padding-inline: 0.3rem;
  }
  /* A digit is about 0.6em wide, and a total stays within its column. */
  .many dd {
    font-size: min(var(--font-size-110), 160cqw / var(--digits));
    line-height: calc(var(--font-size-110) * 1.1);
    margin-inline: -0.15rem;
  }
  div + div {
    border-left: 1px solid var(--line);
  }
  dt {
    font-size: var(--font-size-75);
    font-weight: 700;
    line-height: 1.2;
  }
  dd {
    font: 700 var(--font-size-125) / 1.1 var(--font-display);
  }
  .mine {
    color: var(--brass-light);
  }
  .target {
    flex: none;
    color: var(--turquoise);
  }
  .round {
    align-content: center;
    white-space: nowrap;
  }
  .round > * {
    font: inherit;
    font-size: var(--font-size-81);
    font-weight: 700;
    line-height: 1.25;
  }
  @container stage (--stage-large) {
    dl {
      transform: scale(1.2);
      transform-origin: top left;
    }
  }
  :global(.large-print) {
    dl {
      flex: auto;
      align-items: center;
      height: 2.8em;
      padding: 0;
      font-size: var(--name-size);
      transform: none;
    }
    dl div {
      flex: 1 1 0;
      width: auto;
      min-width: 0;
      max-width: none;
      padding: 0 0.1em;
      container-type: inline-size;
    }
    dl .target {
      flex: none;
      padding-inline: 0.35em;
      container-type: normal;
    }
    dt {
      font-size: 0.9em;
      line-height: 1.1;
    }
    dl dd {
      margin: 0;
      font-size: min(1.7em, 160cqw / var(--digits));
      line-height: calc(var(--name-size) * 1.6);
    }
    .target dd {
      font-size: 1.2em;
    }
    dl .round > * {
      font-size: 0.85em;
      line-height: 1.3;
    }
  }
</style>
