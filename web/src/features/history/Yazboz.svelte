<!-- Games and wins on a yazboz pad: a line for each kind of opponent that was met, with a stroke for each win. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { common, history as t } from '../../i18n/texts';
  import type { Totals } from '../../protocol';
  import Person from '../../ui/figures/Person.svelte';
  import Robot from '../../ui/figures/Robot.svelte';
  import Strokes from './Strokes.svelte';

  const ORDER = ['easy', 'medium', 'hard', 'people', 'engines'] as const;
  const TALLIES = ['games', 'wins', 'pistis'] as const;

  /** `summed`: the pad is headed by the sums of all its lines. */
  const { totals, summed = false }: { totals: Totals[]; summed?: boolean } = $props();
  const lines = $derived(
    ORDER.flatMap((kind) => totals.filter(({ opposition, games }) => opposition === kind && games)),
  );
</script>

{#if lines.length}
  <section class="yazboz" aria-label={t.totals}>
    {#if summed}
      <p class="sums">
        {#each TALLIES as tally (tally)}
          {const count = $derived(lines.reduce((sum, line) => sum + line[tally], 0))}
          <span data-tally={tally}><b>{count}</b> {t.tallies[tally]({ count })}</span>
        {/each}
      </p>
    {/if}
    <ul>
      {#each lines as { opposition, games, wins, abandoned } (opposition)}
        <li data-opposition={opposition}>
          <i>
            {#if opposition === 'people' || opposition === 'engines'}
              <Person id="00010001" engine={opposition === 'engines'} />
            {:else}
              <Robot level={opposition} />
            {/if}
          </i>
          <b>{{ people: t.people, engines: t.engines, ...common.levels }[opposition]}</b>
          <Strokes count={wins} />
          <span class="score">
            {t.wonOf({ wins, games })}
            {#if abandoned}<small>{t.abandoned({ count: abandoned })}</small>{/if}
          </span>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    max-width: 34rem;
    margin: 1.3rem auto 0.8rem;
    rotate: -0.6deg;
  }
  .sums {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 0 1rem;
    padding: 0.7rem 0 0.5rem;
    border-bottom: 4px double var(--ink-bad);
    font: 700 var(--font-size-100) / 1.2 var(--font-display);
    text-align: center;
  }
  .sums b {
    display: block;
    color: var(--cobalt);
    font-size: var(--font-size-280);
    line-height: 1;
  }
  [data-tally='wins'] b {
    color: var(--ink-bad);
  }
  li {
    display: grid;
    grid-template: 'face name strokes score' / 2.2rem 4.6rem minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 0.6rem;
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--ink-line-blue);
  }
  i {
    grid-area: face;
  }
  li b {
    font: 700 var(--font-size-105) / 1.2 var(--font-display);
  }
  li > :global(.strokes) {
    grid-area: strokes;
  }
  .score {
    grid-area: score;
    font-size: var(--font-size-90);
    font-weight: 700;
    line-height: 1.25;
    text-align: right;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: var(--font-size-81);
  }
  @media (--phone) {
    li {
      grid-template: 'face name strokes' 'face score score' / 2.4rem auto minmax(0, 1fr);
    }
    li > :global(.strokes) {
      justify-content: end;
    }
    .score {
      text-align: left;
    }
  }
  @media (--cramped) {
    .sums {
      display: grid;
      justify-content: start;
      text-align: left;
    }
    .sums b {
      display: inline;
    }
    li {
      grid-template: 'face name' 'score score' 'strokes strokes' / 1.8rem minmax(0, 1fr);
    }
    li > :global(.strokes) {
      justify-content: start;
    }
  }
</style>
