<!-- The first three places, of those who played. Those who share one share its step. Its sizes follow the font size around it. -->
<script lang="ts">
  import { tournamentStandings as t } from '../../../i18n/texts';
  import type { EventPlace } from '../../../protocol';
  import Face from '../../../ui/figures/Face.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import { namingAmong } from '../../../ui/figures/names';
  import { scoreText } from './places.svelte';

  const MOST_ON_A_STEP = 4;

  const { standings }: { standings: EventPlace[] } = $props();
  const naming = $derived(namingAmong(standings.flatMap(({ players }) => players)));
  const steps = $derived(
    [1, 2, 3]
      .map((rank) => ({ rank, places: standings.filter((place) => place.rank === rank && place.played) }))
      .filter(({ places }) => places.length),
  );
</script>

<ol class="podium" aria-label={t.podium}>
  {#each steps as { rank, places } (rank)}
    {const people = $derived(places.flatMap(({ players }) => players))}
    {const shown = $derived(people.slice(0, MOST_ON_A_STEP))}
    <li data-rank={rank}>
      {#if rank === 1}
        <svg viewBox="0 0 48 52" aria-hidden="true">
          <path class="handles" d="M12 9H4c0 10 4 15 11 16M36 9h8c0 10-4 15-11 16" />
          <path d="M10 3h28v12c0 10-5 16-11 18v7c0 3 3 5 7 6v4H14v-4c4-1 7-3 7-6v-7c-6-2-11-8-11-18z" />
          <path class="shine" d="M15 7v8c0 5 1 9 4 12" />
        </svg>
      {/if}
      <div class="faces" style:--count={shown.length}>
        {#each shown as player (player.id)}<Face {player} />{/each}
      </div>
      {#each shown as player (player.id)}<Name {...naming(player)} whole />{/each}
      {#if people.length > shown.length}<small>{t.more({ count: people.length - shown.length })}</small>{/if}
      <div class="step"><b>{rank}</b>{scoreText(places[0].score)}</div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.25em;
    width: min(34em, 100%);
    margin: 0 auto;
    padding: 0.5em 0 0;
    border-bottom: 0.6em solid var(--walnut-light);
    background: radial-gradient(50% 75% at 50% 70%, var(--glow-35), transparent);
    box-shadow: 0 10px 10px -6px var(--black);
    font: 700 1em/1.2 var(--font-display);
  }
  li {
    --metal: var(--gold);
    --height: 5.6em;
    --size: 4.4em;
    display: grid;
    flex: 0 1 38%;
    grid-template-columns: 100%;
    justify-items: center;
    gap: 0.1em;
    min-width: 0;
    text-align: center;
    animation: rise 0.5s 0.5s ease-out backwards;
  }
  [data-rank='2'] {
    --metal: var(--silver);
    --height: 4.4em;
    --size: 3.5em;
    order: -1;
    animation-delay: 0.25s;
  }
  [data-rank='3'] {
    --metal: var(--bronze);
    --height: 3.6em;
    --size: 3.5em;
    animation-delay: 0s;
  }
  svg {
    width: 3em;
    fill: var(--cup-gold);
    filter: drop-shadow(0 0 0.4em var(--glow-55));
  }
  .handles,
  .shine {
    fill: none;
    stroke: var(--cup-gold);
    stroke-width: 3;
    stroke-linecap: round;
  }
  .shine {
    stroke: var(--ivory);
  }
  .faces {
    --face-size: min(var(--size), 100% / var(--count));
    display: flex;
    justify-content: center;
    width: 100%;
  }
  .step {
    display: grid;
    align-content: center;
    width: 100%;
    height: var(--height);
    margin-top: 0.25em;
    border-radius: 0.4em 0.4em 0 0;
    background: var(--metal);
    box-shadow: inset 0 0.25em 0 var(--shine-40);
    color: var(--ink);
  }
  b {
    font-size: 1.8em;
    line-height: 1;
  }
  @media (--cramped) {
    /* One step under another, the winner's first. */
    ol {
      flex-direction: column;
      align-items: stretch;
      gap: 0.8em;
    }
    li,
    li[data-rank] {
      --height: 2.4em;
      --size: 3.2em;
      flex: none;
      order: 0;
    }
    .step {
      grid-auto-flow: column;
      align-items: center;
      justify-content: space-evenly;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(1.5em);
    }
  }
</style>
