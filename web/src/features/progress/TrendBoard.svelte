<!-- One kind of table on the chalkboard: the figure, what can be said of it, and what to work on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { decimal } from '../../i18n/figures';
  import { common, progress as t } from '../../i18n/texts';
  import type { Trend } from '../../protocol';
  import AdviceLink from '../help/AdviceLink.svelte';
  import { changeIn, levelPassed, levelsAt, shapeOf, WINDOW } from './reading';
  import TrendChart from './TrendChart.svelte';

  /** Anything less would be written as 0.0. */
  const VISIBLE_COST = 0.05;

  const { trend, children }: { trend: Trend; children: Snippet } = $props();
  const { points } = $derived(trend);
  const now = $derived(points[points.length - 1]);
  const change = $derived(changeIn(points));
  const passed = $derived(levelPassed(trend));
  const costliest = $derived(trend.habits.find((habit) => habit.points >= VISIBLE_COST));
</script>

<div class="board">
  <div>
    <p class="figure">
      <span>
        <b>{decimal(now.mean)}</b>{#if points.length > 1}<small>±{decimal(now.error)}</small>{/if}
      </span>
      {t.unit}
    </p>
    <p>{t.over({ count: Math.min(points.length, WINDOW) })} · {t.shapes[shapeOf(trend)]}</p>
    <p class="change" data-change={change.kind}>
      {change.kind === 'early'
        ? t.early({ count: change.needed })
        : t.changes[change.kind]({ before: decimal(change.before.mean) })}
      {#if passed}{t.passed({ level: common.levels[passed] })}{/if}
    </p>
    <p class="meaning">{t.meaning} <a href="/help#points_lost">{t.more}</a></p>
  </div>
  <TrendChart {points} levels={levelsAt(shapeOf(trend))} />
  <div class="next">
    {#if costliest}
      <p>
        {t.costliest({ points: decimal(costliest.points) })} <strong>{t.mistakes[costliest.habit]}</strong>
      </p>
      <AdviceLink habit={costliest.habit} />
    {/if}
    {@render children()}
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3.4fr);
    align-items: center;
    gap: 0.6rem 2rem;
  }
  p {
    font-size: var(--font-size-88);
    line-height: 1.35;
  }
  .figure {
    display: grid;
    font: 700 clamp(var(--font-size-100), 4.5vw, var(--font-size-120)) / 1.2 var(--font-display);
  }
  b {
    color: var(--chalk-yellow);
    font-size: var(--font-size-trend);
    line-height: 1;
  }
  small {
    margin-left: 0.3em;
    font-size: inherit;
  }
  .change {
    margin: 0.6rem 0;
    font-size: var(--font-size-100);
    font-weight: 800;
    text-wrap: balance;
  }
  [data-change='better'] {
    color: var(--text-good);
  }
  .meaning {
    color: var(--text-soft);
  }
  /* Padding widens an inline link's target without moving the lines. */
  a {
    padding-block: 0.85rem;
    white-space: nowrap;
  }
  .next {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: space-around;
    gap: 0.2rem 1.5rem;
    padding-top: 0.8rem;
    border-top: 2px dashed var(--shine-40);
  }
  strong {
    display: block;
    color: var(--chalk-pink);
    font: 700 var(--font-size-120) / 1.2 var(--font-display);
  }
  @media (--small-tablet) {
    .board > :first-child {
      display: contents;
    }
    .board {
      grid-template-columns: minmax(0, 1fr);
      row-gap: 0.2rem;
    }
    .meaning,
    .next {
      order: 1;
      margin-top: 0.5rem;
    }
    .change {
      margin-bottom: 0;
    }
    .next p {
      flex-basis: 100%;
    }
  }
</style>
