<!-- Under a deal's count: the ways to its review and to the table's group, and the check of its deck. -->
<script lang="ts">
  import type { DealView, TableUpdate } from '../../protocol';
  import { roundOf } from '../../state/occasion';
  import { seenIn } from '../../state/seen';
  import Lazy from '../../ui/Lazy.svelte';
  import DeckCheck from '../fairness/DeckCheck.svelte';
  import TableGroup from '../gathering/TableGroup.svelte';
  import type { Table } from '../table/table.svelte';
  import { isAssessed } from './ownReview.svelte';
  import ReviewLink from './ReviewLink.svelte';

  const { table, update, deal }: { table: Table; update: TableUpdate; deal: DealView } = $props();
  const view = $derived(update.table);
  // The review opens in a tab of its own, so that the player stays present at the table.
  const target = $derived(view.phase === 'finished' && table.alone && !roundOf(view) ? undefined : '_blank');
</script>

<div class="proof">
  <div class="ways">
    {#if !table.offline}
      <ReviewLink deal={deal.id} {target} judged={isAssessed(update)} />
      {#if view.phase === 'finished'}<TableGroup {update} />{/if}
    {:else if !view.guided}
      <Lazy load={() => import('../offline/Whereabouts.svelte')} floating>
        {#snippet children(Whereabouts)}<Whereabouts result={view.game?.result ?? null} />{/snippet}
      </Lazy>
    {/if}
  </div>
  {#if !table.offline}<div class="check"><DeckCheck {deal} seen={seenIn(deal.id)} /></div>{/if}
</div>

<style>
  .proof {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
  }
  .ways {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.4rem;
  }
  /* Side by side, and without icons, each keeps to two lines and the count keeps its height. */
  @media not (--cramped) {
    .ways:has(:global(.table-group)) {
      --gutter: 0.6rem;
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
      text-align: center;
      :global(svg) {
        display: none;
      }
    }
  }
  .check {
    justify-self: center;
  }
  /* Beside the link there is room for the seal alone. A failed check keeps its words, on a line of its own. */
  @media not (--cramped) {
    @container stage (--stage-compact) {
      .proof:not(:has(:global([data-verdict^='wrong']))) {
        grid-template-columns: minmax(0, 1fr) auto;
        .check {
          --words: none;
        }
      }
    }
  }
</style>
