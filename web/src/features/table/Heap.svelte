<!-- One side's captures, each pişti face up and crosswise. The latest capture's heap shows it again. -->
<script lang="ts">
  import { bluff, table as t } from '../../i18n/texts';
  import PlayingCard from '../../ui/cards/PlayingCard.svelte';
  import Stack from '../../ui/cards/Stack.svelte';
  import Icon from '../../ui/Icon.svelte';
  import At from './At.svelte';
  import type { Motion } from './motion.svelte';
  import { LAYER, type Scene } from './scene';
  import SideName from './SideName.svelte';
  import type { Side } from './sides';

  const { scene, motion, side }: { scene: Scene; motion: Motion; side: Side } = $props();
  const { layout, deal } = $derived(scene);
  const onTheWay = $derived(motion.takings.filter(({ seat }) => side.seats.includes(seat)));
  const taken = $derived(deal.sides[side.index]);
  const count = $derived(
    onTheWay.reduce(
      (left, { cards, closed, faceDown }) => left - cards.length - closed - (faceDown ? 1 : 0),
      taken.cards,
    ),
  );
  const pistis = $derived(taken.pistis.filter((card) => !onTheWay.some(({ cards }) => cards.includes(card))));
  const untold = $derived(
    motion.reveal?.turning && side.seats.includes(motion.reveal.seat) ? motion.reveal.points : 0,
  );
  // Without bluff, the crosswise cards tell it all.
  const bonus = $derived(scene.view.options.bluff ? taken.bonus - untold : 0);
  const spot = $derived(layout.heaps[scene.heapPlace(side.seats[0])]);
  const oneLine = $derived(!!layout.print && (spot.room ?? 0) > 9 * layout.print.text);
  const tookLast = $derived(!!deal.last_capture && side.seats.includes(deal.last_capture.seat));
</script>

<At point={spot} width={layout.print ? undefined : layout.cardWidth.small} layer={LAYER.heap}>
  <div class="heap" role="img" aria-label={t.heap({ side: side.name, cards: count, pistis: pistis.length })}>
    {#if !layout.print || spot.stacked}
      <div class="cards" style:width="{layout.cardWidth.small}px">
        {#each pistis as card, index (card)}
          <span
            class="pisti"
            style:transform="translate(-62%, {-12 + Math.min(index, 4) * 8}%) rotate({-82 - index * 9}deg)"
          >
            <PlayingCard {card} />
          </span>
        {/each}
        <Stack {count} loose />
      </div>
    {/if}
    <span class={['plate', { mine: side.mine, 'one-line': oneLine, 'shows-last': tookLast && count }]}>
      {#if !spot.nameless}<span class="name"><SideName {side} /></span>{/if}
      {#if pistis.length}<i><Icon name="star" />{pistis.length}</i>{/if}
      <b>{t.cards({ count })}</b>
      {#if bonus && layout.print}<em>+{bonus}</em>{/if}
    </span>
  </div>
  {#if bonus}
    {#key bonus}
      <span
        class={layout.print ? 'sr-only' : 'bonus'}
        role="img"
        aria-label={bluff.bonus({ points: bonus })}
        title={bluff.bonus({ points: bonus })}
      >
        +{bonus}
      </span>
    {/key}
  {/if}
  {#if tookLast && count}
    <button
      aria-label={t.lastCapture}
      title={t.lastCapture}
      aria-expanded={motion.tray === 'last'}
      onclick={() => (motion.tray = motion.tray === 'last' ? null : 'last')}
    >
      <span class="badge"><Icon name="eye" /></span>
    </button>
  {/if}
</At>

<style>
  .cards {
    position: relative;
  }
  .pisti {
    position: absolute;
    inset: 0;
  }
  .plate {
    position: absolute;
    top: 66%;
    left: 50%;
    display: grid;
    justify-content: center;
    padding: 0.1em 0.5em;
    line-height: 1.1;
    font-size: 0.8em;
    font-weight: 700;
    white-space: nowrap;
    transform: translateX(-50%);
  }
  .name {
    max-width: 4.7em;
  }
  .mine {
    background: var(--gold);
    color: var(--ink);
  }
  /* In words, as a bare number beside a name reads as a score. */
  b {
    grid-area: 2 / 1 / auto / span 2;
    justify-self: center;
    font-size: max(var(--font-size-70), 0.88em);
    font-weight: 700;
    text-align: center;
  }
  i {
    display: flex;
    margin-left: 0.3em;
    align-items: center;
    font-style: normal;
    font-weight: 800;
  }
  i :global(svg) {
    font-size: 0.7em;
  }
  .bonus {
    position: absolute;
    top: -0.7em;
    right: 55%;
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--red-dark);
    box-shadow:
      0 0 0 1px var(--brass-light),
      var(--shadow);
    font: 700 max(var(--font-size-75), 0.82em) / 1.4 var(--font-display);
    animation: score 0.5s ease-out;
  }
  @keyframes score {
    from {
      transform: scale(2);
    }
  }
  button {
    position: absolute;
    inset: -0.4em;
    border-radius: 0.5em;
  }
  button span {
    top: -0.3em;
    right: -0.4em;
    background: var(--ivory);
    box-shadow: var(--shadow);
    font-size: 0.72em;
  }
  :global(.large-print) {
    .cards {
      margin: 0 auto -0.6em;
    }
    .plate {
      position: relative;
      inset: auto;
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      column-gap: 0.3em;
      max-width: var(--room);
      padding-inline: 0.3em;
      font-size: calc(var(--name-size) * 0.95);
      transform: none;
    }
    .name {
      flex: 1 1 2em;
      min-width: 0;
      max-width: max-content;
    }
    i {
      margin: 0;
    }
    b {
      flex-basis: 100%;
      order: 1;
      font-size: 0.92em;
    }
    .one-line b {
      flex-basis: auto;
    }
    em {
      padding: 0 0.25em;
      border-radius: 1em;
      background: var(--red-dark);
      color: var(--ivory);
      font-size: 0.92em;
      font-style: normal;
    }
    button {
      inset: min(0px, 50% - var(--touch-fixed) / 2);
    }
    /* The eye would cover a letter, so a bright edge stands for it. */
    button span {
      display: none;
    }
    .shows-last {
      box-shadow: 0 0 0 2px var(--ivory);
    }
  }
</style>
