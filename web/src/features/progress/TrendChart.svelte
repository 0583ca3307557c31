<!-- The running mean in its band, beside the three levels. Zero is at the top, so that better play climbs. -->
<script lang="ts">
  import { decimal } from '../../i18n/figures';
  import { common, progress as t } from '../../i18n/texts';
  import type { Level, TrendPoint } from '../../protocol';
  import Robot from '../../ui/figures/Robot.svelte';
  import { LEVELS, WINDOW } from './reading';

  /** The share of the height that a level's label needs, in percent. */
  const LABEL = 15;
  /** The means of so few deals swing widely, and must not flatten a long trend. */
  const UNSETTLED = 5;
  /** Nor must one ruinous deal: beyond so many times Easy's figure, its dot lies on the axis. */
  const RUINOUS = 4;

  const { points, levels }: { points: TrendPoint[]; levels: Record<Level, number> } = $props();
  const now = $derived(points[points.length - 1]);
  const deepest = $derived.by(() => {
    const shown =
      points.length > WINDOW
        ? points.slice(UNSETTLED).map(({ mean, error }) => mean + error)
        : points.map(({ lost, mean }) => Math.max(mean * 1.1, Math.min(lost, levels.easy * RUINOUS)));
    return Math.max(levels.easy * 1.3, ...shown) * 1.08;
  });

  const x = (index: number) => (points.length > 1 ? (100 * index) / (points.length - 1) : 100);
  const y = (lost: number) => (100 * Math.max(0, lost)) / deepest;

  /** A single deal is drawn across the whole width. */
  function along(value: (point: TrendPoint) => number): string[] {
    return [`0,${y(value(points[0]))}`, ...points.map((point, index) => `${x(index)},${y(value(point))}`)];
  }

  const band = $derived([
    ...along(({ mean, error }) => mean - error),
    ...along(({ mean, error }) => mean + error).reverse(),
  ]);
  const dots = $derived(points.map(({ lost }, index) => `M${x(index)},${Math.min(y(lost), 99)}h0`).join(''));
  const labelTops = $derived(
    LEVELS.reduce<number[]>(
      (tops, level) => [...tops, Math.max(y(levels[level]), (tops.at(-1) ?? -LABEL) + LABEL)],
      [],
    ),
  );
  const summary = $derived.by(() => {
    const [low, high] = [Math.max(0, now.mean - now.error), now.mean + now.error].map(decimal);
    return t.chart({
      count: points.length,
      first: decimal(points[0].mean),
      mean: decimal(now.mean),
      low,
      high,
    });
  });
</script>

<figure>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
      <polygon points={band.join(' ')} />
      {#each LEVELS as level (level)}<path class="level" d="M0,{y(levels[level])}H100" />{/each}
      <path class={['deals', { many: points.length > WINDOW }]} d={dots} />
      <polyline points={along(({ mean }) => mean).join(' ')} />
      <path class="now" d="M100,{y(now.mean)}h0" />
    </svg>
    <small class="up" aria-hidden="true">↑ {t.upIsBetter}</small>
    <small class="span" aria-hidden="true">{t.span({ count: points.length })} →</small>
  </div>
  <div class="levels">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#each LEVELS as level, index (level)}<path d="M0,{y(levels[level])}L100,{labelTops[index]}" />{/each}
    </svg>
    {#each LEVELS as level, index (level)}
      <p style:top="{labelTops[index]}%">
        <i><Robot {level} /></i>{common.levels[level]}
        <b>{decimal(levels[level])}</b>
      </p>
    {/each}
  </div>
  <figcaption aria-hidden="true">
    {#each Object.entries(t.key) as [mark, words] (mark)}<span><i class={mark}></i>{words}</span>{/each}
  </figcaption>
</figure>

<style>
  figure {
    --band: var(--chalk-band);
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8.8em;
    gap: 1.4rem 0;
    margin: 1.3rem 0 0;
    font-size: clamp(var(--font-size-75), 2vw, var(--font-size-90));
    font-weight: 700;
  }
  .plot {
    position: relative;
    height: clamp(9.5rem, 24vw, 14rem);
    border: solid var(--shine-60);
    border-width: 0 0 2px 2px;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    clip-path: inset(-8px -8px 0);
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  svg > * {
    vector-effect: non-scaling-stroke;
  }
  polygon {
    fill: var(--band);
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
  .deals {
    stroke: var(--chalk);
    stroke-width: 6;
    opacity: 0.75;
  }
  .many {
    stroke-width: 3;
    opacity: 0.4;
  }
  small {
    position: absolute;
    font-size: inherit;
  }
  .up {
    bottom: calc(100% + 0.2rem);
    left: -0.3rem;
  }
  .span {
    top: calc(100% + 0.2rem);
    right: 0;
  }
  .levels {
    position: relative;
  }
  .levels > svg {
    position: absolute;
    width: 1.4em;
    stroke: var(--chalk-blue);
  }
  p {
    position: absolute;
    left: 1.5em;
    display: flex;
    align-items: center;
    gap: 0.25em;
    color: var(--chalk-blue);
    white-space: nowrap;
    translate: 0 -50%;
  }
  p i {
    width: 1.6em;
  }
  figcaption {
    display: flex;
    flex-wrap: wrap;
    grid-column: span 2;
    justify-content: center;
    gap: 0 0.8em;
    font-weight: 600;
  }
  figcaption i {
    display: inline-block;
    width: 1.1em;
    height: 0.8em;
    margin-right: 0.3em;
    background: var(--band);
    vertical-align: middle;
  }
  figcaption .mean {
    height: 3px;
    background: var(--chalk-yellow);
  }
  figcaption .deal {
    width: 5px;
    height: 5px;
    border-radius: 50%;
    background: var(--chalk);
  }
</style>
