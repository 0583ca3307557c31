<!-- People in order, in chalk. It belongs on a .chalkboard. -->
<script lang="ts" generics="Place extends { rank: number | null; player: Player }">
  import { common } from '../../i18n/texts';
  import type { Player } from '../../protocol';
  import { nameAmong } from '../../ui/figures/chairs';
  import Face from '../../ui/figures/Face.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import PersonButton from './PersonButton.svelte';

  interface Props {
    board: Place[];
    /** Written under the board if it ranks below it. */
    you: Place | null;
    /** What the figures are. */
    heading: string;
    figure: (place: Place) => string;
    /** Stands in for the places while there are none. */
    placeholder: string;
  }

  const { board, you, heading, figure, placeholder }: Props = $props();
  const isYou = (place: Place) => place.player.id === you?.player.id;
  const places = $derived(you?.rank && !board.some(isYou) ? [...board, you] : board);
  const people = $derived(places.map(({ player }) => player));
</script>

{#if places.length}
  <p class="heading">{heading}</p>
  <ol>
    {#each places as place, index (place.player.id)}
      <li aria-current={isYou(place)} class={{ apart: index === board.length }}>
        <span class="chalk-rank" data-rank={place.rank}>{place.rank}</span>
        <Face player={place.player} />
        <Name {...nameAmong(place.player, people)} />
        {#if isYou(place)}<span class="sr-only">{common.you}</span>{/if}
        <b>{figure(place)}</b>
        <PersonButton player={place.player} />
      </li>
    {/each}
  </ol>
{:else}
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
</style>
