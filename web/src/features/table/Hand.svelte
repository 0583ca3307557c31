<!-- The player's own cards. Arrow keys move along them, and 1 to 4 play them unless the chat is open. -->
<script lang="ts">
  import { cardName } from '../../i18n/cards';
  import { table as t } from '../../i18n/texts';
  import type { You } from '../../protocol';
  import PlayingCard from '../../ui/cards/PlayingCard.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { keysOf, topLayer } from '../../ui/navigation/layers.svelte';
  import { stepAlong } from '../../ui/toolbar';
  import { isForTable } from './keys';
  import { restingPlace } from './narration/focus';
  import { dealt, inMyHand, onPile, type Entrance } from './poses';
  import { LAYER, type Scene } from './scene';
  import Sprite from './Sprite.svelte';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    scene: Scene;
    you: You;
    /** The one card that a lesson allows. */
    only?: string;
    /** The card that the coach names, among others that may be played. */
    best?: string;
  }

  const { table, scene, you, only, best }: Props = $props();
  const { layout } = $derived(scene);
  const cards = $derived(you.hand.filter((card) => card !== table.moves.pendingCard?.card));
  const advised = $derived(only ?? table.moves.hint?.card ?? best);
  const { early } = $derived(table.moves);
  const mayChoose = $derived(
    early.allowed && !table.moves.myTurn && !table.moves.pending && topLayer() === 'page',
  );
  let group: HTMLElement;
  let byKeyboard = false;

  function play(card: string) {
    if (card === early.card) early.takeBack();
    else if (mayChoose) early.choose(card);
    else if (!only || card === only) table.moves.play(card, table.moves.faceDown);
  }

  function press(event: MouseEvent, card: string) {
    byKeyboard = event.detail === 0;
    // The second click of a double click would fall on the card that slid into the gap.
    if (event.detail < 2 || card === early.card) play(card);
  }

  function onkeydown(event: KeyboardEvent) {
    if (!isForTable(event)) return;
    const { key, repeat } = event;
    // A key that is held down on an answer would go on to press the card that gets the focus.
    if (repeat && key === 'Enter' && group.contains(document.activeElement)) event.preventDefault();
    // An answer takes the focus with it too.
    if (key === 'Tab' && table.moves.asked) byKeyboard = true;
    const card = cards[Number(key) - 1];
    if (card && !repeat && !table.chat.open) play(card);
    if (key === 'Escape') early.takeBack();
    stepAlong(group, key);
  }

  function entrance(card: string, slot: number): Entrance | undefined {
    const { returned, dealing } = table.motion;
    if (card === returned) return { from: onPile(layout, scene.deal.pile.length) };
    return dealing ? dealt(layout, dealing, scene.dealOrder(you.seat), slot) : undefined;
  }

  // A played card takes the focus with it.
  $effect(() => {
    if (cards.length && byKeyboard && document.activeElement?.matches('body, .hand'))
      group.querySelector('button')?.focus();
  });
</script>

<svelte:window onkeydown={keysOf('page', onkeydown)} />

<h2 class="sr-only">{t.hand}</h2>
<div
  class={['hand', { turn: table.moves.mayPlay }]}
  role="toolbar"
  tabindex="-1"
  aria-label={t.hand}
  bind:this={group}
  {@attach restingPlace}
>
  {#each cards as card, slot (card)}
    {const barred = $derived(!!only && card !== only)}
    <Sprite
      pose={inMyHand(layout, slot, cards.length)}
      layer={LAYER.hand + slot}
      entrance={entrance(card, slot)}
    >
      <button
        class={{ advised: card === advised, barred, early: card === early.card }}
        data-card={card}
        aria-disabled={table.moves.mayPlay ? barred : !(mayChoose && early.choosable) && card !== early.card}
        aria-pressed={card === early.card || undefined}
        aria-keyshortcuts={String(slot + 1)}
        onclick={(event) => press(event, card)}
      >
        <span class="sr-only">{cardName(card)}</span>
        <PlayingCard {card} />
        {#if table.moves.faceDown}<span class="back"><PlayingCard card={null} /></span>{/if}
        {#if card === early.card}<span class="tag"><Icon name="clock" />{t.early}</span>{/if}
      </button>
    </Sprite>
  {/each}
</div>

<style>
  .hand > :global(div) {
    box-shadow: none;
  }
  button {
    position: relative;
    display: block;
    width: 100%;
    border-radius: var(--radius-card);
    box-shadow: -0.1em 0.2em 0.7em var(--shade-50);
    transform: translateY(3%);
    transition: transform 0.18s;
    pointer-events: auto;
  }
  button::before,
  button::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    opacity: 0;
    transition: opacity 0.25s;
  }
  button::before {
    box-shadow:
      0 0 0 2px var(--brass-light),
      0 0 1.1em var(--glow-85);
  }
  button::after {
    background: var(--walnut-dark);
    opacity: 0.07;
  }
  .turn button {
    transform: translateY(-2%);
  }
  .turn button::before {
    opacity: 1;
  }
  .turn button::after,
  .turn .barred::before {
    opacity: 0;
  }
  .turn .barred {
    transform: translateY(3%);
    cursor: default;
  }
  .turn .barred::after {
    opacity: 0.36;
  }
  .turn .advised,
  .hand button:focus-visible {
    transform: translateY(-9%);
  }
  .turn .advised::before {
    box-shadow: var(--advised);
  }
  .hand button.early {
    transform: translateY(-11%);
  }
  .hand .early::before {
    box-shadow:
      0 0 0 0.25em var(--turquoise-light),
      0 0 1.4em 0.2em var(--turquoise);
    opacity: 1;
  }
  .early::after {
    opacity: 0;
  }
  /* Half turned: the corner still tells which card it is. */
  .back {
    position: absolute;
    inset: 0;
    clip-path: polygon(100% 8%, 100% 100%, 0 100%, 0 58%);
    animation: fade-in 0.2s ease-out;
  }
  .tag {
    position: absolute;
    bottom: 24%;
    left: -0.3em;
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.2em 0.5em 0.2em 0.35em;
    border-radius: 0 1em 1em 0;
    background: var(--turquoise-light);
    box-shadow: 0 2px 4px var(--shade-50);
    color: var(--ink);
    font-size: 0.8em;
    font-weight: 800;
  }
  button:focus-visible {
    outline-width: 4px;
    outline-offset: 3px;
  }
  @media (hover: hover) {
    .turn button:not(.barred):hover {
      transform: translateY(-9%);
    }
  }
</style>
