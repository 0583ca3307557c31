<!-- The cards in the middle, and captured ones until they reach their side. -->
<script lang="ts">
  import PlayingCard from '../../ui/cards/PlayingCard.svelte';
  import At from './At.svelte';
  import { faceDownKey } from './bluff/claims';
  import FaceDown from './bluff/FaceDown.svelte';
  import TurningCard from './bluff/TurningCard.svelte';
  import { pileText } from './middle';
  import {
    inClaim,
    inHiddenHand,
    onHeap,
    onPile,
    onStock,
    underPile,
    type Entrance,
    type Pose,
  } from './poses';
  import { LAYER, type Scene } from './scene';
  import Sprite from './Sprite.svelte';
  import type { Table } from './table.svelte';

  interface Lying {
    key: string;
    card: string | null;
    pose: Pose;
  }

  const { table, scene }: { table: Table; scene: Scene } = $props();
  const { deal, layout, you } = $derived(scene);
  const { motion } = $derived(table);
  const { pendingCard: pending, claim } = $derived(table.moves);
  const pile = $derived(pending && !pending.claim ? [...deal.pile, pending.card] : deal.pile);
  const size = $derived(deal.pile.length + deal.closed);
  const laid = $derived(pending?.claim ? pending : claim);
  const laidKey = $derived(laid && faceDownKey(laid.ply));
  const ownCard = $derived(
    claim ? (claim.seat === you?.seat ? you.face_down.at(-1) : undefined) : pending?.card,
  );

  function stack(cards: string[], closed: (string | null)[], faceDown?: string): Lying[] {
    const apart = faceDown || (cards.length === 2 && cards[1] === motion.reveal?.card);
    return [
      ...closed.map((card, index) => ({ key: `closed ${index}`, card, pose: underPile(layout, index) })),
      ...cards.map((card, depth) => ({ key: card, card, pose: (apart ? inClaim : onPile)(layout, depth) })),
      ...(faceDown ? [{ key: faceDown, card: null, pose: inClaim(layout, 1) }] : []),
    ];
  }

  // Earlier captures lie above later cards, so that a quick next play cannot hide the card that took them.
  const lying = $derived([
    ...stack(pile, Array(deal.closed).fill(null), laidKey).map((each, depth) => ({
      ...each,
      layer: LAYER.pile + depth,
    })),
    ...motion.takings.flatMap(({ seat, cards, closed, bonus, faceDown, leaving }, age) =>
      stack(cards, closed && seat === you?.seat ? you.closed : Array(closed).fill(null), faceDown).map(
        (each, depth) => ({
          ...each,
          pose: leaving ? onHeap(layout, scene.heapPlace(seat), bonus > 0) : each.pose,
          layer: LAYER.taking + Math.max(0, 2 - age) * 52 + depth,
        }),
      ),
    ),
  ]);

  function entrance(key: string, index: number): Entrance | undefined {
    const origin = motion.origins[key];
    if (origin) return { from: inHiddenHand(layout, scene.place(origin.seat), origin.slot, origin.of) };
    return motion.dealing === 'first' ? { from: onStock(layout), delay: 1 + index * 50 } : undefined;
  }
</script>

<p class="sr-only">{pileText(deal)}</p>
<div class={['pile', { taking: motion.takings.length }]} data-top={pile.at(-1)} data-size={size}>
  {#each lying as { key, card, pose, layer }, index (key)}
    <Sprite {pose} {layer} width={layout.cardWidth.pile} entrance={entrance(key, index)}>
      <div data-card={card}>
        {#if key === laidKey}
          <FaceDown own={ownCard} />
        {:else if motion.reveal?.turning && card === motion.reveal.card}
          <TurningCard {card} />
        {:else}
          <PlayingCard {card} />
        {/if}
      </div>
    </Sprite>
  {/each}
</div>
{#if size > 1 && !motion.takings.length && !motion.reveal}
  <At point={layout.pileCount} layer={LAYER.taking}>
    <span class="plate" aria-hidden="true">{size}</span>
  </At>
{/if}

<style>
  span {
    display: block;
    min-width: 1.8em;
    border-radius: 1em;
    color: var(--brass-light);
    font: 800 0.85em/1.8 var(--font-text);
    text-align: center;
  }
  :global(.large-print) span {
    min-width: 1.5em;
    font-size: 1em;
    line-height: 1.5;
  }
</style>
