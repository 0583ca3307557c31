<!-- Every place, in as many columns as fit, turning its own pages. It fills its parent. -->
<script lang="ts">
  import { tournamentStandings as t } from '../../../i18n/texts';
  import type { EventView } from '../../../protocol';
  import { namingAmong } from '../../../ui/figures/names';
  import PlaceLine from '../standings/PlaceLine.svelte';
  import { allPlaces, placeKey } from '../standings/places.svelte';
  import { gridFor, pageOrder } from './pages';

  const PAGE_MS = 8000;
  /** A line's least width, in its heights. */
  const LINE_SHAPES = { scored: 7.3, nameAlone: 5 };

  const { event }: { event: EventView } = $props();
  const all = allPlaces(
    () => event,
    () => true,
  );
  const naming = $derived(namingAmong(all.places.flatMap(({ players }) => players)));

  let width = $state(0);
  let height = $state(0);
  let turns = $state(0);

  const count = $derived(all.places.length);
  const scored = $derived(event.decks_scored);
  const { rows, columns } = $derived(
    gridFor(count, (width || 1) / (height || 1), scored ? LINE_SHAPES.scored : LINE_SHAPES.nameAlone),
  );
  const size = $derived(rows * columns);
  const pages = $derived(Math.max(1, Math.ceil(count / size)));
  const order = $derived(pageOrder(pages));
  const page = $derived(order[turns % order.length]);

  // New scores are shown from the top.
  $effect(() => {
    void scored;
    turns = 0;
    const ticker = setInterval(() => (turns += 1), PAGE_MS);
    return () => clearInterval(ticker);
  });
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  {#key page}
    <ol
      style:--rows={columns > 1 ? Math.min(rows, Math.ceil(count / columns)) : rows}
      style:--columns={columns}
      style:font-size="{height / rows / 2.25}px"
    >
      {#each all.places.slice(page * size, (page + 1) * size) as place (placeKey(place))}
        <li><PlaceLine {place} {naming} ranked={scored > 0} whole /></li>
      {/each}
    </ol>
  {/key}
  {#if !count}<p>{t.nobody}</p>{/if}
</div>
{#if pages > 1}<small>{page + 1} / {pages}</small>{/if}

<style>
  div {
    position: relative;
    display: grid;
    flex: 1;
    min-height: 0;
  }
  ol {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 22em));
    justify-content: center;
    gap: 0 1.2em;
    animation: fade-in 0.5s;
  }
  li {
    display: flex;
    border-bottom: 2px dashed var(--shine-20);
  }
  p {
    margin: auto;
    font: 700 1.3em var(--font-display);
  }
  small {
    position: absolute;
    top: 0.8em;
    right: 1em;
    font-weight: 700;
  }
  @media (--cramped) {
    small {
      position: static;
      text-align: center;
    }
  }
</style>
