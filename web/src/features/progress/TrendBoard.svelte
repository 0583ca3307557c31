<!-- One kind of table on the chalkboard: how the player's play has changed, and what to work on. -->
<script lang="ts">
  import { decimal } from '../../i18n/figures';
  import { progress as t } from '../../i18n/texts';
  import type { Trend } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import AdviceLink from '../help/AdviceLink.svelte';
  import { changeIn, habitToMend, levelsAt, shapeOf, standing, WINDOW } from './reading';
  import TrendChart from './TrendChart.svelte';

  const { trend }: { trend: Trend } = $props();
  const shape = $derived(shapeOf(trend));
  const change = $derived(changeIn(trend));
  const habit = $derived(habitToMend(trend));
  let comparing = $state(false);
</script>

{#if change}
  <div class="trend">
    <div>
      <h3 class="change" data-change={change.kind}>{t.changes[change.kind]}</h3>
      <p>
        {t.lately({ deals: WINDOW, points: decimal(change.now.mean) })}
        {#if change.kind !== 'same'}{t.earlier({ points: decimal(change.before.mean) })}{/if}
        <a href="/help#points_lost">{t.more}</a>
      </p>
    </div>
    <TrendChart points={trend.points} levels={comparing ? levelsAt(shape) : undefined} />
    <div class="comparison">
      <Button kind="quiet" icon="robot" aria-expanded={comparing} onclick={() => (comparing = !comparing)}>
        {t.compare}
      </Button>
      <p class="standing" role="status">
        {#if comparing}
          {const { kind, level } = $derived(standing(change.now, shape))}
          {kind === 'behind' ? t.standings.behind : t.standings[kind]({ level })}
        {/if}
      </p>
    </div>
  </div>
{/if}
{#if habit}
  <div class="next">
    <p>{t.workOn} <strong>{t.mistakes[habit]}</strong></p>
    <AdviceLink {habit} />
    <Button kind="gold" icon="hint" onclick={() => navigate('/puzzles')}>{t.puzzles}</Button>
  </div>
{/if}

<style>
  .trend {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: 0.8rem 2rem;
  }
  .trend > :global(figure) {
    grid-row: span 2;
  }
  h3 {
    margin-bottom: 0.4rem;
    color: var(--chalk-yellow);
    font-size: var(--font-size-150);
    text-wrap: balance;
  }
  p {
    font-size: var(--font-size-90);
    line-height: 1.35;
  }
  /* Padding widens an inline link's target without moving the lines. */
  a {
    padding-block: 0.85rem;
  }
  .comparison {
    align-self: start;
    font-size: var(--font-size-90);
  }
  .standing {
    margin-top: 0.5rem;
    color: var(--chalk-blue);
    font-size: var(--font-size-100);
    font-weight: 800;
  }
  .next {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-around;
    gap: 0.2rem 1.5rem;
  }
  .trend + .next {
    margin-top: 0.6rem;
    padding-top: 0.8rem;
    border-top: 2px dashed var(--shine-40);
  }
  strong {
    display: block;
    color: var(--chalk-pink);
    font: 700 var(--font-size-120) / 1.2 var(--font-display);
  }
  @media (--small-tablet) {
    .trend {
      grid-template-columns: minmax(0, 1fr);
    }
    .trend > :global(figure) {
      grid-row: auto;
    }
    .next p {
      flex-basis: 100%;
    }
  }
</style>
