<!-- The running mean as a line of chalk. Zero is at the top, so that better play climbs. -->
<script lang="ts">
  import { decimal } from '../../i18n/figures';
  import { common, progress as t } from '../../i18n/texts';
  import type { Level, TrendPoint } from '../../protocol';
  import Robot from '../../ui/figures/Robot.svelte';
  import { FEWEST, LEVELS } from './reading';

  /** The share of the height that a level's label needs, in percent. */
  const LABEL = 17;
  /** In points. A steady line must not be stretched until its wobble looks like a change. */
  const LEAST_DEPTH = 6;

  /** `levels` are drawn for whoever has asked. */
  const { points, levels }: { points: TrendPoint[]; levels?: Record<Level, number> } = $props();
  const means = $derived(points.slice(FEWEST - 1).map(({ mean }) => mean));
  const now = $derived(means[means.length - 1]);
  const deepest = $derived(Math.max(LEAST_DEPTH, levels?.easy ?? 0, ...means) * 1.3);

  const y = (lost: number) => (100 * lost) / deepest;

  const line = $derived(means.map((mean, index) => `${(100 * index) / (means.length - 1)},${y(mean)}`));
  const marks = $derived.by(() => {
    let top = -LABEL;
    return LEVELS.flatMap((level) => {
      if (!levels) return [];
      top = Math.max(y(levels[level]), top + LABEL);
      return { level, at: y(levels[level]), top };
    });
  });
  const summary = $derived(t.chart({ count: points.length, first: decimal(means[0]), mean: decimal(now) }));
</script>

<figure class={{ levels }}>
  <small aria-hidden="true">↑ {t.upIsBetter}</small>
  <svg class="plot" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
    {#each marks as { level, at } (level)}<path class="level" d="M0,{at}H100" />{/each}
    <polyline points={line.join(' ')} />
    <path class="now" d="M100,{y(now)}h0" />
  </svg>
  {#if levels}
    <div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {#each marks as { level, at, top } (level)}<path d="M0,{at}L100,{top}" />{/each}
      </svg>
      {#each marks as { level, top } (level)}
        <p style:top="{top}%"><i><Robot {level} /></i>{common.levels[level]}</p>
      {/each}
    </div>
  {/if}
  <small class="span" aria-hidden="true">{t.span({ count: points.length })} →</small>
</figure>

<style>
  figure {
    --labels: 6.8em;
    display: grid;
    grid-template: 'up up' auto 'plot levels' clamp(8rem, 20vw, 11rem) 'deals .' auto / minmax(0, 1fr) 0.5em;
    row-gap: 0.3rem;
    font-size: clamp(var(--font-size-75), 2vw, var(--font-size-90));
    font-weight: 700;
    text-align: left;
  }
  .levels {
    grid-template-columns: minmax(0, 1fr) var(--labels);
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  svg > * {
    vector-effect: non-scaling-stroke;
  }
  .plot {
    grid-area: plot;
    border: solid var(--shine-60);
    border-width: 0 0 2px 2px;
  }
  polyline,
  .now {
    stroke: var(--chalk-yellow);
    stroke-width: 3;
  }
  .now {
    stroke-width: 12;
  }
  .level {
    stroke: var(--chalk-blue);
    stroke-dasharray: 5 7;
    stroke-width: 1.5;
  }
  small {
    grid-area: up;
    font-size: inherit;
  }
  .span {
    grid-area: deals;
    text-align: right;
  }
  div {
    position: relative;
    grid-area: levels;
  }
  div > svg {
    position: absolute;
    width: 0.9em;
    stroke: var(--chalk-blue);
  }
  p {
    position: absolute;
    left: 1em;
    display: flex;
    align-items: center;
    gap: 0.25em;
    color: var(--chalk-blue);
    white-space: nowrap;
    translate: 0 -50%;
  }
  i {
    width: 1.6em;
  }
  @media (--cramped) {
    figure {
      --labels: 5em;
    }
    i {
      display: none;
    }
  }
</style>
