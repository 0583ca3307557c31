<!-- Overlapping cards, named for screen readers. `--card` is a card's width and `--step` the share of it that shows. -->
<script lang="ts">
  import { cardName } from '../../i18n/cards';
  import { listText } from '../../i18n/punctuation';
  import PlayingCard from './PlayingCard.svelte';

  interface Props {
    cards: (string | null)[];
    fanned?: boolean;
    raised?: string;
  }

  const { cards, fanned = false, raised }: Props = $props();
  const label = $derived(listText(cards.flatMap((card) => (card ? cardName(card) : []))));
</script>

<span class={['row', { fanned }]} role="img" aria-label={label} aria-hidden={!label}>
  {#each cards as card, index (index)}
    <span class={{ raised: card === raised }} style:--place={index - (cards.length - 1) / 2}>
      <PlayingCard {card} />
    </span>
  {/each}
</span>

<style>
  .row {
    display: inline-flex;
    flex: none;
    vertical-align: middle;
  }
  .row > span {
    width: var(--card, 4rem);
  }
  .row > span + span {
    margin-left: calc(var(--card, 4rem) * (var(--step, 0.45) - 1));
  }
  .fanned > span {
    rotate: calc(var(--place) * 6deg);
    translate: 0 calc(var(--place) * var(--place) * 2%);
  }
  .row > .raised {
    filter: drop-shadow(0 0 5px var(--brass-light));
    translate: 0 -14%;
  }
</style>
