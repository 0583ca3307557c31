<!-- What a player must still see when the chat lies over the table: the top card, their turn, a stand-in. -->
<script lang="ts">
  import { bluff, table as t } from '../../i18n/texts';
  import type { DealView } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import PlayingCard from '../../ui/cards/PlayingCard.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { closeLayers } from '../../ui/navigation/layers.svelte';
  import { pileText } from './middle';
  import type { Table } from './table.svelte';

  const { table, deal, held }: { table: Table; deal: DealView; held: boolean } = $props();
  const top = $derived(deal.pile.at(-1));
  const { clock } = $derived(table);
</script>

{#snippet time()}
  {#if table.update?.table.paused}
    <span role="img" aria-label={t.paused}><Icon name="pause" /></span>
  {:else}
    {clock.seconds}
  {/if}
{/snippet}

<div class="reminder">
  {#if held}
    <Button kind="gold" icon="robot" onclick={() => table.act({ type: 'reclaim' })}>{t.reclaim}</Button>
  {:else if table.moves.asked}
    <Button class="answer" kind={clock.urgent ? 'danger' : 'gold'} onclick={() => closeLayers()}>
      {bluff.answer}
      {@render time()}
    </Button>
  {:else}
    {#if table.moves.myTurn}
      <p class={{ urgent: clock.urgent }}>{t.yourTurn} <b>{@render time()}</b></p>
    {/if}
    <span class="top" role="img" aria-label={pileText(deal)}>
      {#if top}<PlayingCard card={top} />{/if}
    </span>
    <span aria-hidden="true">×{deal.pile.length + deal.closed}</span>
  {/if}
</div>

<style>
  .reminder {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    margin: 0 0.3rem 0 auto;
    font-size: var(--font-size-85);
    font-weight: 800;
    white-space: nowrap;
  }
  p {
    padding: 0.3em 0.6em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--ink);
    font-variant-numeric: tabular-nums;
  }
  .urgent {
    background: var(--urgent);
  }
  .top {
    width: 2rem;
    aspect-ratio: var(--card-shape);
    border-radius: var(--radius-tiny);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  /* On a phone held sideways the chat hides only the pile. */
  @container (max-height: 17rem) and (width > 16rem) {
    .reminder {
      margin: 0;
    }
    .top {
      width: 32px;
    }
    .reminder > :global(:not(.top, .answer)) {
      display: none;
    }
  }
  @container (max-width: 16rem) {
    .reminder {
      min-width: 0;
      margin-left: 0;
      gap: 0.15rem;
      line-height: 1.1;
      white-space: normal;
    }
    p {
      padding-inline: 0.4em;
      text-align: center;
    }
    .top {
      flex: none;
    }
  }
</style>
