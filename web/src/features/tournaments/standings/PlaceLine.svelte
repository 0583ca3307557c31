<!-- One place, in chalk. Its sizes follow the font size around it. -->
<script lang="ts">
  import { tournamentStandings as t } from '../../../i18n/texts';
  import type { EventPlace } from '../../../protocol';
  import Face from '../../../ui/figures/Face.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import type { Naming } from '../../../ui/figures/names';
  import { scoreText } from './places.svelte';

  interface Props {
    place: EventPlace;
    naming: Naming;
    /** The board has a column of ranks, which a latecomer leaves blank. */
    ranked: boolean;
    faces?: boolean;
    /** A long name shrinks, for a screen where nobody can open it. */
    whole?: boolean;
  }

  const { place, naming, ranked, faces = true, whole = false }: Props = $props();
</script>

<span class={['line', { whole, pair: place.players.length > 1, withdrawn: place.withdrawn }]}>
  {#if ranked}<span class="chalk-rank" data-rank={place.rank}>{place.rank}</span>{/if}
  {#if faces}
    <span class="faces">
      {#each place.players as player (player.id)}<Face {player} />{/each}
    </span>
  {/if}
  <span class="names">
    {#each place.players as player (player.id)}<Name {...naming(player)} {whole} />{/each}
    {#if place.withdrawn}<small>{t.withdrawn}</small>{:else if place.away}<small>{t.away}</small>{/if}
  </span>
  {#if place.rank}<b>{scoreText(place.score)}</b>{/if}
</span>

<style>
  .line {
    --face-size: 1.9em;
    display: flex;
    align-items: center;
    gap: 0.35em;
    width: 100%;
    min-width: 0;
    font-family: var(--font-display);
    font-weight: 700;
    line-height: 1.15;
    text-align: left;
  }
  .faces {
    display: flex;
  }
  .faces > :global(* + *) {
    margin-left: -0.8em;
  }
  .names {
    --name-wrap: nowrap;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }
  .pair .names {
    font-size: 0.88em;
  }
  .withdrawn .faces {
    filter: grayscale(1);
  }
  small {
    font: italic 500 0.8em/1 var(--font-text);
  }
  b {
    font-size: 1.1em;
    font-variant-numeric: tabular-nums;
  }
  @media (--cramped) {
    /* The names have a line to themselves, under the rank and the score. */
    .line:not(.whole) {
      flex-wrap: wrap;
      row-gap: 0.1em;
      padding-block: 0.3em;
    }
    .line:not(.whole) .names {
      flex-basis: 100%;
      order: 1;
    }
    small {
      font-size: 1em;
    }
    b {
      margin-left: auto;
    }
  }
</style>
