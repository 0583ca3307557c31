<!-- Two cards of a deck, as single files: a look at the choices must not download every deck. -->
<script lang="ts">
  import jumboSeven from '@heruka_urgyen/react-playing-cards/src/images/2color-bf/7C.svg';
  import jumboKing from '@heruka_urgyen/react-playing-cards/src/images/2color-bf/KH.svg';
  import classicKing from '@younestouati/playing-cards-standard-deck/cards/13h.svg';
  import classicSeven from '@younestouati/playing-cards-standard-deck/cards/7c.svg';
  import frenchSeven from 'svg-cards/png/1x/club_7.png';
  import frenchKing from 'svg-cards/png/1x/heart_king.png';
  import ClearFace from '../../ui/cards/ClearFace.svelte';
  import type { Deck } from '../../ui/cards/look.svelte';
  import Paper from '../../ui/cards/Paper.svelte';

  const { deck }: { deck: Deck } = $props();
  const SAMPLES = {
    classic: [classicSeven, classicKing],
    french: [frenchSeven, frenchKing],
    jumbo: [jumboSeven, jumboKing],
  };
</script>

<span class="pair">
  {#each ['7C', 'KH'] as card, index (card)}
    <span>
      <Paper>
        {#if deck === 'clear'}<ClearFace {card} />{:else}<img src={SAMPLES[deck][index]} alt="" />{/if}
      </Paper>
    </span>
  {/each}
</span>

<style>
  .pair {
    display: flex;
    align-items: center;
    width: 78%;
    max-width: 5.46rem;
    aspect-ratio: 78 / 91;
  }
  .pair > span {
    flex: 0 0 72%;
    rotate: -7deg;
  }
  .pair > span + span {
    margin-left: -44%;
    rotate: 6deg;
  }
  img {
    scale: 1.025;
  }
</style>
