<!-- A hand to pick one card from. Arrow keys move along it, and 1 to 4 pick. `--card` is a card's width. -->
<script lang="ts">
  import { cardName } from '../../i18n/cards';
  import { table as t } from '../../i18n/texts';
  import PlayingCard from '../../ui/cards/PlayingCard.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { stepAlong } from '../../ui/toolbar';
  import { presses } from './keys';

  interface Props {
    cards: string[];
    /** Marked only once a card has been picked. */
    answers: string[];
    picked: string | null;
    onpick: (card: string) => void;
  }

  const { cards, answers, picked, onpick }: Props = $props();
  let group: HTMLElement;

  function onkey(key: string): void {
    const card = cards[Number(key) - 1];
    if (card && !picked) onpick(card);
    stepAlong(group, key);
  }
</script>

<svelte:window onkeydown={presses(onkey)} />

<div class="hand" role="toolbar" aria-label={t.hand} bind:this={group}>
  {#each cards as card, slot (card)}
    {const right = $derived(!!picked && answers.includes(card))}
    {const wrong = $derived(card === picked && !right)}
    <!-- The second click of a double click on Next would fall on a card. -->
    <button
      class={{ right, wrong }}
      style:--place={slot - (cards.length - 1) / 2}
      data-card={card}
      disabled={!!picked}
      aria-keyshortcuts={String(slot + 1)}
      onclick={({ detail }) => detail < 2 && onpick(card)}
    >
      <span class="sr-only">{cardName(card)}</span>
      <PlayingCard {card} />
      {#if right || wrong}<i><Icon name={right ? 'check' : 'close'} /></i>{/if}
    </button>
  {/each}
</div>

<style>
  .hand {
    position: relative;
    display: flex;
    justify-content: center;
  }
  button {
    --glow: var(--glow-70);
    position: relative;
    width: var(--card);
    border-radius: var(--radius-card);
    box-shadow:
      0 0 0 2px var(--glow),
      0 0 1em var(--glow);
    rotate: calc(var(--place) * 5deg);
    translate: 0 calc(var(--place) * var(--place) * 2.5%);
    transition: transform 0.18s;
  }
  button + button {
    margin-left: calc(var(--card) * -0.14);
  }
  button:disabled:not(.right, .wrong) {
    --glow: transparent;
    filter: brightness(0.7);
  }
  .right {
    --glow: var(--text-good);
  }
  .wrong {
    --glow: var(--text-bad);
  }
  .right,
  button:focus-visible {
    transform: translateY(-8%);
  }
  @media (hover: hover) {
    button:enabled:hover {
      transform: translateY(-8%);
    }
  }
  i {
    position: absolute;
    top: -0.8rem;
    left: 48%;
    display: grid;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border-radius: 50%;
    background: var(--glow);
    box-shadow: var(--shadow);
    color: var(--ink);
  }
</style>
