<!-- Cards held up for a look, above the pile: the last capture, the closed cards, or why a jack is buried. -->
<script lang="ts">
  import { cardName } from '../../i18n/cards';
  import { labelled } from '../../i18n/punctuation';
  import { bluff, common, table as t } from '../../i18n/texts';
  import PlayingCard from '../../ui/cards/PlayingCard.svelte';
  import { spokenName } from '../../ui/figures/chairs';
  import Icon from '../../ui/Icon.svelte';
  import { keysOf } from '../../ui/navigation/layers.svelte';
  import { cardsTaken } from './middle';
  import type { Motion } from './motion.svelte';
  import { pileTop } from './poses';
  import { LAYER, type Scene } from './scene';

  const GAP_PX = 6;

  const { scene, motion }: { scene: Scene; motion: Motion } = $props();
  const { layout, deal, you, view } = $derived(scene);
  const beside = $derived(!!layout.print && !layout.upright);
  // The top bar would lie over it.
  const top = $derived(
    layout.print ? (beside ? layout.print.bar + 1.5 * layout.print.text : layout.felt.top - layout.print.portrait / 2) : 0,
  );

  const { caption, cards } = $derived.by((): { caption: string; cards: (string | null)[] } => {
    const last = deal.last_capture;
    if (motion.tray === 'buried' || !last) return { caption: t.buried, cards: [] };
    if (motion.tray === 'closed') return { caption: t.closedCards, cards: you?.closed ?? [] };
    return {
      caption: labelled(t.lastCapture, spokenName(view.chairs, last.seat)),
      cards: cardsTaken(last, you),
    };
  });
</script>

<svelte:window onkeydown={keysOf('page', ({ key }) => key === 'Escape' && (motion.tray = null))} />

<div
  class={['above', { beside }]}
  style:top="{top}px"
  style:height="{Math.max(0, (beside ? layout.handTop : pileTop(layout)) - GAP_PX - top)}px"
  style:--pile-width="{layout.cardWidth.pile}px"
  style:z-index={LAYER.words + 1}
>
  <div class="plate tray" role="status">
    <p>{caption}</p>
    {#if cards.length}
      <div class="cards">
        {#each cards as card, index (index)}
          <span role="img" aria-label={card ? cardName(card) : bluff.hidden}>
            <i><PlayingCard {card} /></i>
          </span>
        {/each}
      </div>
    {/if}
    <button aria-label={common.close} onclick={() => (motion.tray = null)}><Icon name="close" /></button>
  </div>
</div>

<style>
  .above {
    position: absolute;
    inset: 0 0.6em auto;
    display: flex;
    flex-direction: column;
    align-items: center;
    pointer-events: none;
  }
  /* Large print leaves no room above the pile on a screen held sideways. */
  .beside {
    right: calc(50% + var(--pile-width) * 0.7);
    align-items: end;
  }
  .tray {
    position: relative;
    max-width: min(100%, 26em);
    margin-top: auto;
    padding: 0.4em 0.7em 0.55em;
    animation: rise 0.2s ease-out;
    pointer-events: auto;
  }
  p {
    margin: 0 1.6em 0 0;
    color: var(--brass-light);
    font-size: 0.85em;
    font-weight: 700;
  }
  .cards {
    display: flex;
    justify-content: center;
    margin-top: 0.3em;
  }
  span {
    flex: 0 1 2.9em;
    min-width: 0;
  }
  span:last-child {
    flex: none;
  }
  i {
    display: block;
    width: 2.7em;
  }
  /* The whole tray closes it. */
  button {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: start end;
    min-height: var(--touch-fixed);
    padding: 0.6em;
    font-size: 0.8em;
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(0.6em);
    }
  }
  :global(.large-print) {
    .tray {
      padding: 0.3em 0.5em 0.4em;
      font-size: var(--name-size);
    }
    p {
      font-size: 0.95em;
      line-height: 1.15;
    }
  }
</style>
