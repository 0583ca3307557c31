<!-- People in order, in chalk. It belongs on a .chalkboard. -->
<script lang="ts" generics="Place extends { rank: number | null; player: Player }">
  import { common } from '../../i18n/texts';
  import type { Level, Player } from '../../protocol';
  import { nameAmong } from '../../ui/figures/chairs';
  import Face from '../../ui/figures/Face.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import Robot from '../../ui/figures/Robot.svelte';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import PersonButton from './PersonButton.svelte';

  /** A computer's line, which takes no place from a person. */
  interface Machine {
    level: Level;
    figure: string;
    beats: (place: Place) => boolean;
  }

  interface Props {
    board: Place[];
    /** Written under the board if it ranks below it. */
    you: Place | null;
    /** What the figures are. */
    heading: string;
    figure: (place: Place) => string;
    /** Stands in for the places while there are none. */
    placeholder: string;
    /** The best first. */
    computers?: Machine[];
  }

  const { board, you, heading, figure, placeholder, computers = [] }: Props = $props();
  const isYou = (place: Place) => place.player.id === you?.player.id;
  const places = $derived(you?.rank && !board.some(isYou) ? [...board, you] : board);
  const people = $derived(places.map(({ player }) => player));

  /** Those that stand just above this place, or below the last. */
  const computersAt = (index: number) =>
    computers.filter(({ beats }) => places.filter((place) => !beats(place)).length === index);
</script>

{#snippet machines(index: number)}
  {#each computersAt(index) as { level, figure } (level)}
    <li class="computer">
      <span class="chalk-rank"></span>
      <span class="robot"><Robot {level} /></span>
      <span>{common.levels[level]} <small>{common.computer}</small></span>
      <b>{figure}</b>
    </li>
  {/each}
{/snippet}

{#if places.length || computers.length}
  <p class="heading">{heading}</p>
  <ol>
    {#each places as place, index (place.player.id)}
      {@render machines(index)}
      <li aria-current={isYou(place)} class={{ apart: index === board.length }}>
        <span class="chalk-rank" data-rank={place.rank}>{place.rank}</span>
        <Face player={place.player} />
        <Name {...nameAmong(place.player, people)} />
        {#if isYou(place)}<span class="sr-only">{common.you}</span>{/if}
        <b>{figure(place)}</b>
        <PersonButton player={place.player} />
      </li>
    {/each}
    {@render machines(places.length)}
  </ol>
{/if}
{#if !places.length}
  <div class="chalk-empty"><span><TeaGlass /></span>{placeholder}</div>
{/if}

<style>
  .heading {
    margin: 0.4rem 0.4rem 0;
    font-size: var(--font-size-81);
    font-weight: 700;
    text-align: right;
  }
  li {
    --face-size: 2rem;
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: 2.9rem;
    padding-inline: 0.1rem 0.4rem;
    border-bottom: 1px dashed var(--shine-20);
    font: 700 clamp(var(--font-size-90), 4.3vw, var(--font-size-105)) var(--font-display);
  }
  li[aria-current='true'] {
    border-radius: var(--radius-small);
    background: var(--chalk-smudge);
    color: var(--chalk-yellow);
  }
  .computer {
    color: var(--text-soft);
  }
  .robot {
    flex: none;
    width: var(--face-size);
  }
  small {
    display: block;
    font: 600 var(--font-size-75) / 1 var(--font-text);
  }
  .apart {
    margin-top: 1rem;
  }
  .chalk-rank {
    min-width: 2rem;
    height: 2rem;
    border-width: 2px;
  }
  b {
    margin-left: auto;
    font-size: 1.15em;
    font-variant-numeric: tabular-nums;
  }
  div {
    flex: 1;
    place-content: center;
    text-wrap: balance;
  }
  /* The name gets a line of its own, above the figure. */
  @media (--cramped) {
    li {
      --face-size: 1.7rem;
      flex-wrap: wrap;
      gap: 0 0.2em;
      padding-block: 0.2rem;
    }
    li > :global(:nth-child(3)) {
      flex: 1 0 calc(100% - 2.2rem);
      min-width: 0;
    }
    li:not(.computer) > :global(:nth-child(2)),
    .computer .chalk-rank {
      display: none;
    }
    .chalk-rank {
      min-width: 1.7rem;
      height: 1.7rem;
    }
  }
</style>
