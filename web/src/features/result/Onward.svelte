<!-- The way on from a daily deck or a replay, neither of which has a rematch. -->
<script lang="ts">
  import { gathering, result as t } from '../../i18n/texts';
  import type { Occasion } from '../../protocol';
  import { DAILY_DECKS } from '../../state/occasion';
  import { ask } from '../../state/requests';
  import { awaitsDailyDeck, seating } from '../../state/seating.svelte';
  import Button from '../../ui/Button.svelte';
  import type { Table } from '../table/table.svelte';

  const { table, occasion }: { table: Table; occasion: Occasion } = $props();
  const decksLeft = $derived(!!occasion.daily && occasion.daily.number + 1 < DAILY_DECKS);
</script>

{#if decksLeft && seating.dailyDeck === 'unavailable'}<p>{t.noDeck}</p>{/if}
<div>
  {#if occasion.replay_of}
    <Button kind="gold" large icon="eye" onclick={() => table.leave()}>{t.toReview}</Button>
  {:else if decksLeft}
    <Button kind="wood" round icon="door" aria-label={gathering.leave} onclick={() => table.leave()} />
    <Button
      kind="gold"
      large
      icon={awaitsDailyDeck() ? 'clock' : 'play'}
      onclick={() => ask({ type: 'play_daily' })}
    >
      {awaitsDailyDeck() ? t.dealing : t.nextDeck}
    </Button>
  {:else}
    <Button kind="gold" large icon="trophy" onclick={() => table.leave()}>{t.toBoard}</Button>
  {/if}
</div>

<style>
  p {
    margin: 0 0 0.4rem;
    color: var(--text-bad);
    font-size: var(--font-size-88);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  div {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-size: var(--font-size-100);
  }
  div > :global(button.large) {
    flex: 1;
    min-height: 3.2rem;
    padding-inline: 0.5rem;
    font-size: var(--font-size-125);
  }
  @media (--cramped) {
    div {
      flex-direction: column-reverse;
    }
    div > :global(button.large) {
      align-self: stretch;
    }
  }
</style>
