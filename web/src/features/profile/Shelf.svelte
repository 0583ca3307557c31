<!-- A player's wins, with a cup on the shelf for each milestone that they have passed. -->
<script lang="ts">
  import { personSheet as t } from '../../i18n/texts';
  import type { Totals } from '../../protocol';

  const MILESTONES = [1, 5, 25, 100, 500];

  const { totals }: { totals: Totals[] } = $props();
  const sum = (tally: 'games' | 'wins' | 'pistis') => totals.reduce((all, each) => all + each[tally], 0);
  const wins = $derived(sum('wins'));
</script>

<div class="cups" aria-hidden="true">
  {#each MILESTONES as milestone, rank (milestone)}
    <svg viewBox="0 0 48 60" class={{ won: wins >= milestone }} style:width="{13 + rank * 2}%">
      <path class="handles" d="M12 9H4c0 10 4 15 11 16M36 9h8c0 10-4 15-11 16" />
      <path d="M10 3h28v12c0 10-5 16-11 18v7c0 3 3 5 7 6H14c4-1 7-3 7-6v-7c-6-2-11-8-11-18z" />
      <path class="shine" d="M15 7v8c0 5 1 9 4 12" />
      <rect x="8" y="46" width="32" height="14" rx="2" />
      <text x="24" y="57" font-size="11">{milestone}</text>
    </svg>
  {/each}
</div>
<p class="plate">
  <b>{wins} {t.wins({ count: wins })}</b>{t.outOf({ games: sum('games'), pistis: sum('pistis') })}
</p>

<style>
  .cups {
    display: flex;
    align-items: end;
    justify-content: space-evenly;
    max-width: 28rem;
    margin: 1.2rem auto 0;
    border-bottom: 0.8rem solid;
    border-image: linear-gradient(
        to top,
        var(--walnut-dark),
        var(--walnut-light) 0.65rem,
        var(--brass) 0.8rem
      )
      0 0 13;
    background: var(--shelf-light);
    box-shadow: 0 10px 10px -6px var(--black);
  }
  svg {
    --metal: var(--cup-unwon);
    fill: var(--metal);
  }
  .won {
    --metal: var(--cup-gold);
    filter: drop-shadow(0 0 0.4rem var(--glow-55));
  }
  .handles,
  .shine {
    fill: none;
    stroke: var(--metal);
    stroke-width: 3;
    stroke-linecap: round;
  }
  .won .shine {
    stroke: var(--ivory);
  }
  rect {
    fill: var(--walnut-dark);
    stroke: var(--metal);
  }
  text {
    fill: var(--brass-light);
    font-family: var(--font-text);
    font-weight: 800;
    text-anchor: middle;
  }
  p {
    display: grid;
    width: fit-content;
    margin: 0.5rem auto 0;
    padding: 0.3rem 1.4rem 0.4rem;
    font-size: var(--font-size-90);
    text-align: center;
  }
  b {
    color: var(--brass-light);
    font: 700 var(--font-size-160) / 1.2 var(--font-display);
  }
</style>
