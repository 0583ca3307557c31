<!-- A challenged card: it rises, trembles for the length of the drum roll, and is slapped down face up. -->
<script lang="ts">
  import PlayingCard from '../../../ui/cards/PlayingCard.svelte';
  import { TURNING_MS } from '../motion.svelte';

  const { card }: { card: string } = $props();
</script>

<div class="turning" style:animation-duration="{TURNING_MS}ms">
  <div><PlayingCard {card} /></div>
  <div class="back"><PlayingCard card={null} /></div>
</div>

<style>
  .turning {
    display: grid;
    transform-style: preserve-3d;
    animation: turn ease-in-out;
  }
  .turning > div {
    grid-area: 1 / 1;
    min-width: 0;
    backface-visibility: hidden;
  }
  .back {
    transform: rotateY(180deg);
  }
  @keyframes turn {
    0% {
      transform: perspective(30em) scale(1) rotate(0) rotateY(180deg);
    }
    20%,
    40% {
      transform: perspective(30em) scale(1.25) rotate(-11deg) rotateY(180deg);
    }
    30%,
    50% {
      transform: perspective(30em) scale(1.3) rotate(-5deg) rotateY(180deg);
    }
    58% {
      transform: perspective(30em) scale(1.4) rotate(-10deg) rotateY(170deg);
    }
    86% {
      transform: perspective(30em) scale(1.5) rotate(-8deg) rotateY(0);
    }
    100% {
      transform: perspective(30em) scale(1) rotate(0) rotateY(0);
    }
  }
</style>
