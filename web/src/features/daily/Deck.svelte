<!-- One of the day's decks: a stack until it is played, then a slip with its points lost. -->
<script lang="ts">
  import { daily as t } from '../../i18n/texts';
  import type { OwnDeck } from '../../protocol';
  import PlayingCard from '../../ui/cards/PlayingCard.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { pointsText } from './figures';

  const { deck, number, next }: { deck: OwnDeck; number: number; next: boolean } = $props();
</script>

<li data-state={deck.state} class={{ next }}>
  <span class="sr-only">{t.deck({ number })}</span>
  {#if deck.state === 'played' && deck.deal && deck.points_lost !== null}
    <a href="/deal/{deck.deal}">
      <span class="card note"><b>{pointsText(deck.points_lost)}</b> <small>{t.pointsLost}</small></span>
      <span class="state">{t.review}<Icon name="right" /></span>
    </a>
  {:else}
    <span class="card stack">
      <PlayingCard card={null} />
      <span class="plate" aria-hidden="true">
        {#if deck.state === 'forfeited'}
          <Icon name="close" />
        {:else if deck.state === 'played'}
          <Icon name="clock" />
        {:else}
          {number}
        {/if}
      </span>
    </span>
    <span class="state">{t.states[deck.state]}</span>
  {/if}
</li>

<style>
  li,
  a {
    display: grid;
    justify-items: center;
    gap: 0.45rem;
    color: inherit;
    text-decoration: none;
  }
  .card {
    position: relative;
    display: grid;
    width: var(--card);
    aspect-ratio: var(--card-shape);
    border-radius: var(--radius-card);
  }
  .stack {
    --edges:
      1px 1px 0 var(--paper-edge), 2px 2px 0 var(--ivory), 3px 3px 0 var(--paper-edge),
      4px 4px 0 var(--ivory), 5px 7px 8px var(--shade-50);
    box-shadow: var(--edges);
  }
  .next .stack {
    box-shadow:
      var(--edges),
      0 0 1.3rem 0.3rem var(--glow-70);
    rotate: -4deg;
  }
  [data-state='forfeited'] .stack {
    filter: grayscale(0.9) brightness(0.7);
  }
  .plate {
    position: absolute;
    display: grid;
    place-self: center;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    border-radius: 50%;
    color: var(--brass-light);
    font: 700 calc(var(--card) * 0.27) / 1 var(--font-display);
  }
  .note {
    place-content: center;
    text-align: center;
  }
  b {
    color: var(--cobalt);
    font: 700 calc(var(--card) * 0.31) / 1.1 var(--font-display);
  }
  small {
    font-size: max(var(--font-size-70), var(--card) * 0.14);
    font-weight: 700;
    line-height: 1.1;
  }
  .state {
    display: flex;
    align-items: center;
    padding: 0.1em 0.55em;
    border-radius: 1em;
    background: var(--shade-40);
    font-size: clamp(var(--font-size-75), 3.4vw, var(--font-size-90));
    font-weight: 800;
    white-space: nowrap;
  }
  a .state {
    padding-right: 0.2em;
    color: var(--brass-light);
  }
  @media (--cramped) {
    li,
    a {
      display: flex;
      flex: 1;
      align-items: center;
    }
    .card {
      flex: none;
    }
    .note {
      width: auto;
      min-width: var(--card);
      max-width: 50%;
      padding: 0.4rem 0.2rem;
      aspect-ratio: auto;
    }
    .state {
      padding-inline: 0.4em;
      white-space: normal;
    }
  }
</style>
