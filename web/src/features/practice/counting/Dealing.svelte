<!-- The cards going by. They stop while nobody can be looking, and wait to be told to go on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { cardName, rankName } from '../../../i18n/cards';
  import { counting as t } from '../../../i18n/texts';
  import { playSound } from '../../../state/sound/sounds.svelte';
  import { announce } from '../../../ui/announcements.svelte';
  import Button from '../../../ui/Button.svelte';
  import PlayingCard from '../../../ui/cards/PlayingCard.svelte';
  import { topLayer } from '../../../ui/navigation/layers.svelte';
  import { presses, takeFocus } from '../keys';
  import type { Drill } from './drill.svelte';

  const TILTS = [-4, 3, -1, 5, -6, 1];

  const { drill }: { drill: Drill } = $props();
  const { played } = $derived(drill);
  const top = $derived(played[played.length - 1]);
  let visibility = $state(document.visibilityState);
  let paused = $state(false);

  $effect(() => {
    if (!drill.byHand && (visibility === 'hidden' || topLayer() !== 'page')) paused = true;
  });

  $effect(() => {
    const card = top;
    untrack(() => {
      playSound('play');
      // A whole name would take longer to say than a quick card stays, and only ranks are asked.
      announce(drill.byHand ? cardName(card) : rankName(card));
    });
  });

  $effect(() => {
    if (drill.byHand || paused || !top) return;
    const timer = setTimeout(() => drill.advance(), drill.cardMs);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document bind:visibilityState={visibility} />
<svelte:window onkeydown={presses((key) => drill.byHand && key === 'ArrowRight' && drill.advance())} />

<div class="pile" role="img" aria-label={cardName(top)} data-top={top}>
  {#each played.slice(-TILTS.length) as card (card)}
    <span style:rotate="{TILTS[played.indexOf(card) % TILTS.length]}deg">
      <PlayingCard card={card === top ? card : null} />
    </span>
  {/each}
</div>
<p class="plate">{paused ? t.paused : t.card({ number: played.length })}</p>
<Button
  kind={drill.byHand || paused ? 'gold' : 'wood'}
  icon={drill.byHand ? 'arrow' : paused ? 'play' : 'pause'}
  onclick={() => (drill.byHand ? drill.advance() : (paused = !paused))}
  {@attach takeFocus}
>
  {drill.byHand ? t.nextCard : paused ? t.goOn : t.pause}
</Button>

<style>
  .pile {
    display: grid;
    width: min(36cqw, 38cqh);
  }
  span {
    grid-area: 1 / 1;
    animation: land 0.16s ease-out;
  }
  p {
    padding: 0 0.8em;
    font-size: var(--font-size-88);
    font-weight: 800;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translate(45%, -20%) rotate(14deg);
    }
  }
</style>
