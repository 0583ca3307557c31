<script lang="ts">
  import { cardName } from '../../i18n/cards';
  import { labelled } from '../../i18n/punctuation';
  import { table as t } from '../../i18n/texts';
  import PlayingCard from '../../ui/cards/PlayingCard.svelte';
  import Stack from '../../ui/cards/Stack.svelte';
  import At from './At.svelte';
  import { cardsUnderStock } from './middle';
  import type { Motion } from './motion.svelte';
  import { onPile, onStock, openBottom, underStock } from './poses';
  import { LAYER, type Scene } from './scene';
  import Sprite from './Sprite.svelte';

  const { scene, motion }: { scene: Scene; motion: Motion } = $props();
  const { layout, deal } = $derived(scene);
</script>

{#if deal.stock && (!layout.stock.hidden || motion.burying)}
  {#each cardsUnderStock(deal) as card, index (card)}
    {const resting = $derived(card === deal.bottom ? openBottom(layout) : underStock(layout, index))}
    <Sprite
      pose={motion.burying ? onPile(layout, index) : resting}
      width={layout.cardWidth.pile}
      layer={motion.burying ? LAYER.taking + index : LAYER.heap - 1 - index}
      entrance={motion.burying ? { from: onStock(layout), delay: 150 } : undefined}
    >
      <div class={{ burying: motion.burying }} role="img" aria-label={labelled(t.underStock, cardName(card))}>
        <PlayingCard {card} />
      </div>
    </Sprite>
  {/each}
{/if}
<At point={layout.stock} width={onStock(layout).width} layer={LAYER.heap}>
  <div role="img" aria-label={t.stock({ count: deal.stock })}>
    <Stack count={deal.stock} />
    <span class="plate">{deal.stock}</span>
  </div>
</At>

<style>
  span {
    position: absolute;
    top: 86%;
    left: 50%;
    padding: 0 0.55em;
    font-size: 0.8em;
    font-weight: 800;
    transform: translateX(-50%);
  }
  :global(.large-print) span {
    top: auto;
    bottom: -0.15em;
    padding-inline: 0.3em;
    line-height: 1.25;
  }
</style>
