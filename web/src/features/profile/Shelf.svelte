<!-- A player's wins, with a cup on the shelf for each milestone that they have passed. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { personSheet as t } from '../../i18n/texts';
  import type { Totals } from '../../protocol';
  import Cup from '../../ui/figures/Cup.svelte';

  const MILESTONES = [1, 5, 25, 100, 500];

  const { totals }: { totals: Totals[] } = $props();
  const sum = (tally: 'games' | 'wins' | 'pistis') => totals.reduce((all, each) => all + each[tally], 0);
  const wins = $derived(sum('wins'));
</script>

<div class="shelf cups" aria-hidden="true">
  {#each MILESTONES as milestone, rank (milestone)}
    {const won = $derived(wins >= milestone)}
    <span class={{ won }} style:width="{13 + rank * 2}%">
      <Cup rank={milestone} metal={won ? 'var(--cup-gold)' : 'var(--cup-unwon)'} dull={!won} />
    </span>
  {/each}
</div>
<p class="plate">
  <b>{t.wins({ count: wins })}</b>{t.outOf({ games: sum('games'), pistis: sum('pistis') })}
</p>

<style>
  .cups {
    display: flex;
    align-items: end;
    justify-content: space-evenly;
    max-width: 28rem;
    margin: 1.2rem auto 0;
    border-bottom-width: 0.8rem;
    border-image: linear-gradient(
        to top,
        var(--walnut-dark),
        var(--walnut-light) 0.65rem,
        var(--brass) 0.8rem
      )
      0 0 13;
  }
  .won {
    filter: drop-shadow(0 0 0.4rem var(--glow-55));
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
