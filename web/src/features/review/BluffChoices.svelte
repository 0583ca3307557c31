<!-- At a mistake, the moves that the hand on the table cannot offer: the two answers, or a card face down. -->
<script lang="ts">
  import { bluff, review as t } from '../../i18n/texts';
  import type { Step } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import PlayingCard from '../../ui/cards/PlayingCard.svelte';
  import { answerOf, moveName, moveOf } from './moves';

  const { step, answering, onpick }: { step: Step; answering: boolean; onpick: (move: string) => void } =
    $props();
  const id = $props.id();
</script>

{#if answering}
  <div class="choices">
    <Button icon="check" onclick={() => onpick(answerOf(false))}>{bluff.believe}</Button>
    <Button icon="eye" onclick={() => onpick(answerOf(true))}>{bluff.challenge}</Button>
  </div>
{:else}
  <div class="choices" role="group" aria-labelledby={id}>
    <b {id}>{t.orFaceDown}</b>
    {#each step.hands[step.play.seat] as card (card)}
      {const move = $derived(moveOf({ card, claim: true }))}
      <button class="card" aria-label={moveName(move, true)} onclick={() => onpick(move)}>
        <PlayingCard {card} />
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    scroll-margin-block: 0.4rem;
  }
  div > :global(:not(.card)) {
    flex: 1;
  }
  b {
    font-size: var(--font-size-88);
    line-height: 1.2;
  }
  .card {
    flex: none;
    width: var(--touch);
    border-radius: var(--radius-card);
    box-shadow: 0 0 0 2px var(--brass-light);
  }
  @media (--cramped) {
    div {
      flex-wrap: wrap;
      gap: 0.45rem;
    }
    div > :global(:not(.card)) {
      flex-basis: 100%;
    }
  }
</style>
