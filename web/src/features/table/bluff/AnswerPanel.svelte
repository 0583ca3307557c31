<!-- Believe or challenge, with what each would bring. It never lies over the hand. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { rankName } from '../../../i18n/cards';
  import { bluff as t, table as atTable } from '../../../i18n/texts';
  import Button from '../../../ui/Button.svelte';
  import { keysOf, topLayer } from '../../../ui/navigation/layers.svelte';
  import { isShortcut } from '../keys';
  import type { Table } from '../table.svelte';
  import type { OpenClaim } from './claims';
  import Key from './Key.svelte';

  /** A press that comes sooner was meant for whatever was here before. */
  const NOTICING_MS = 450;

  const { table, claim }: { table: Table; claim: OpenClaim } = $props();
  const { clock } = $derived(table);
  const hint = $derived(table.moves.answerHint);
  const given = $derived(table.moves.pending?.type === 'answer' ? table.moves.pending.challenge : null);
  let noticed = $state(false);
  let panel: HTMLElement;

  function answer(challenge: boolean) {
    if (noticed) table.moves.answer(challenge);
  }

  function onkeydown(event: KeyboardEvent) {
    if (table.chat.open) return;
    if (isShortcut(event, 'b')) answer(false);
    if (isShortcut(event, 'c')) answer(true);
  }

  onMount(() => {
    // The panel and not a button, which an Enter meant for a card would press.
    if (topLayer() === 'page' && document.activeElement?.matches('body, .hand, .hand *')) panel.focus();
    const timer = setTimeout(() => (noticed = true), NOTICING_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onkeydown={keysOf('page', onkeydown)} />

{#snippet choice(challenge: boolean, outcomes: string[])}
  <Button
    kind={challenge ? 'danger' : 'teal'}
    class={{ advised: hint?.challenge === challenge, passed: given === !challenge }}
    data-answer={challenge ? 'challenge' : 'believe'}
    aria-disabled={!noticed || given !== null}
    aria-keyshortcuts={challenge ? 'C' : 'B'}
    onclick={() => answer(challenge)}
  >
    <b>{challenge ? t.challenge : t.believe}</b>
    {#each outcomes as outcome (outcome)}<small>{outcome}</small>{/each}
    <Key name={challenge ? 'C' : 'B'} />
  </Button>
{/snippet}

<div
  class={['note', 'answer', { urgent: clock.urgent }]}
  role="toolbar"
  aria-label={t.question}
  tabindex="-1"
  bind:this={panel}
>
  <div class="question">
    <p role="status" class={{ hint }}>
      {#if hint}
        {const chance = $derived(hint.challenge ? t.enoughChance : t.lieChance)}
        {t.advice({ challenge: hint.challenge })}
        {hint.unseen
          ? chance({ percent: Math.round(hint.lie_chance * 100) })
          : t.impossible({ rank: rankName(claim.lone) })}
      {:else}
        {t.question}
      {/if}
    </p>
    {#if clock.seconds !== null}<span role="timer" aria-label={atTable.secondsLeft}>
        {clock.seconds}
      </span>{/if}
  </div>
  {#if clock.seconds !== null}<div class="time"><i style:transform="scaleX({clock.share})"></i></div>{/if}
  <div class="choices">
    {@render choice(false, [t.ifBelieved({ points: claim.stake })])}
    {@render choice(true, [t.ifBluff({ points: claim.stake * 2 }), t.ifTrue({ points: claim.stake * 2 })])}
  </div>
</div>

<style>
  .answer {
    --time: var(--teal-dark);
    display: grid;
    gap: 0.25em;
    padding: 0.3em 0.35em 0.5em;
    animation: rise 0.3s ease-out;
    pointer-events: auto;
  }
  .urgent {
    --time: var(--red-dark);
  }
  .question {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em;
    padding-inline: 0.3em;
    font: 700 0.92em/1.15 var(--font-display);
  }
  .hint {
    font: 700 0.86em/1.2 var(--font-text);
  }
  span {
    color: var(--time);
    font-variant-numeric: tabular-nums;
  }
  .time {
    margin: 0 0.3em 0.1em;
    overflow: clip;
    border-radius: 1em;
    background: var(--ink-line);
  }
  i {
    display: block;
    height: 0.22em;
    background: var(--time);
    transform-origin: left;
    transition: transform 0.2s linear;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .choices > :global(button) {
    flex: auto;
    flex-direction: column;
    gap: 0;
    padding: 0.2em 0.25em 0.3em;
    border-radius: 0.65em;
    white-space: nowrap;
  }
  .choices > :global(button.advised) {
    box-shadow:
      0 0 0 0.12em var(--ivory),
      0 0 0 0.3em var(--cobalt);
  }
  .choices > :global(.passed) {
    opacity: 0.35;
  }
  b {
    font: 700 1.05em/1.2 var(--font-display);
  }
  small {
    font-size: max(var(--font-size-70), 0.72em);
    font-weight: 700;
  }
  :global(.large-print) {
    .answer {
      padding: 0.25em 0.25em 0.45em;
      font-size: var(--name-size);
    }
    .question,
    .hint {
      font-size: 1em;
    }
    .choices {
      gap: 0.4em 0.25em;
    }
    b {
      font-size: 1.15em;
    }
    small {
      font-size: 0.82em;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: scale(0.9);
    }
  }
</style>
