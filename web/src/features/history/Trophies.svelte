<!-- The totals: a little table for each kind of opponent, with the share of games won as a ring about them. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { common, history as t } from '../../i18n/texts';
  import type { Totals } from '../../protocol';
  import Medallion from '../../ui/figures/Medallion.svelte';
  import Person from '../../ui/figures/Person.svelte';
  import Robot from '../../ui/figures/Robot.svelte';

  const { totals }: { totals: Totals[] } = $props();
  const USUAL = ['easy', 'medium', 'hard', 'people'] as const;
  const oppositions = $derived(new Set([...USUAL, ...totals.map(({ opposition }) => opposition)]));
  const TALLIES = ['games', 'wins', 'pistis'] as const;
</script>

<ul>
  {#each oppositions as opposition (opposition)}
    {const total = $derived(totals.find((each) => each.opposition === opposition))}
    {const percent = $derived(total?.games ? Math.round((100 * total.wins) / total.games) : 0)}
    <li class="baize">
      <div class="ring" style:--won="{percent}%">
        <Medallion>
          {#if opposition === 'people' || opposition === 'engines'}<Person
              id="00010001"
              engine={opposition === 'engines'}
            />{:else}<Robot level={opposition} />{/if}
        </Medallion>
        {#if total?.games}<b class="plate">
            {t.winShare({ percent })}<span class="sr-only">{t.ofGamesWon}</span>
          </b>{/if}
      </div>
      <h3>
        {{ people: t.people, engines: t.engines, ...common.levels }[opposition]}
      </h3>
      {#if total?.abandoned}<p>{t.abandoned({ count: total.abandoned })}</p>{/if}
      <dl>
        {#each TALLIES as tally (tally)}
          <div>
            <dt>{t.tallies[tally]}</dt>
            <dd>{total?.[tally] ?? 0}</dd>
          </div>
        {/each}
      </dl>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 1.1rem;
    padding: 4px;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.4rem;
    padding: 0.9rem 0 0;
    overflow: hidden;
  }
  .ring {
    position: relative;
    width: clamp(4.5rem, 10vw, 6rem);
    margin-bottom: 0.3rem;
    padding: 0.5rem;
    border-radius: 50%;
    background: conic-gradient(var(--brass-light) var(--won), var(--shade-40) 0);
  }
  b {
    position: absolute;
    bottom: -0.4rem;
    left: 50%;
    padding: 0 0.5rem;
    font-size: var(--font-size-85);
    translate: -50%;
  }
  h3 {
    font-size: var(--font-size-125);
    text-shadow: var(--shadow-heading);
  }
  p {
    margin: -0.4rem 0 0;
    font-size: var(--font-size-81);
    font-weight: 700;
  }
  dl {
    display: flex;
    justify-content: space-evenly;
    width: 100%;
    margin: auto 0 0;
    padding: 0.4rem 0 0.55rem;
    background: var(--shade-35);
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
  }
  dt {
    font-size: min(var(--font-size-75), 3.4vw);
    font-weight: 700;
  }
  dd {
    color: var(--brass-light);
    font: 700 var(--font-size-135) / 1.1 var(--font-display);
  }
  @media (--small-tablet) {
    ul {
      grid-auto-flow: row;
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
