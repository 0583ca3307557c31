<script lang="ts">
  import PlayingCard from '../../ui/cards/PlayingCard.svelte';
  import type { Motion } from './motion.svelte';
  import { dealt, inHiddenHand } from './poses';
  import { LAYER, type Scene } from './scene';
  import Sprite from './Sprite.svelte';

  const { scene, motion, seat }: { scene: Scene; motion: Motion; seat: number } = $props();
  const { layout, deal } = $derived(scene);
  const count = $derived(layout.seats[scene.place(seat)].hidden ? 0 : deal.hands[seat]);
</script>

<!-- A new packet is four new cards, even for a seat that never showed an empty hand. -->
{#key deal.stock}
  {#each { length: count }, slot}
    <Sprite
      pose={inHiddenHand(layout, scene.place(seat), slot, count)}
      layer={LAYER.hidden + slot}
      entrance={motion.dealing ? dealt(layout, motion.dealing, scene.dealOrder(seat), slot) : undefined}
    >
      <PlayingCard card={null} />
    </Sprite>
  {/each}
{/key}
