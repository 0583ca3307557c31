<!-- Under a deal's count: how well it was played, the check of its deck, and the way to its review. -->
<script lang="ts">
  import { result as t } from '../../i18n/texts';
  import type { DealView, TableUpdate } from '../../protocol';
  import { roundOf } from '../../state/occasion';
  import { seenIn } from '../../state/seen';
  import Icon from '../../ui/Icon.svelte';
  import DeckCheck from '../fairness/DeckCheck.svelte';
  import type { Table } from '../table/table.svelte';
  import Assessment from './Assessment.svelte';
  import { isAssessed } from './ownReview.svelte';

  const { table, update, deal }: { table: Table; update: TableUpdate; deal: DealView } = $props();
  const view = $derived(update.table);
  const assessed = $derived(isAssessed(update));
  // The review opens in a tab of its own, so that the player stays present at the table.
  const target = $derived(view.phase === 'finished' && table.alone && !roundOf(view) ? undefined : '_blank');
</script>

<div class={['proof', { assessed }]}>
  {#if assessed}
    <div class="slate"><Assessment deal={deal.id} {target} kept={!view.occasion?.replay_of} /></div>
  {/if}
  <div class="check"><DeckCheck {deal} seen={seenIn(deal.id)} /></div>
  {#if !assessed}<a href="/deal/{deal.id}" {target}><Icon name="eye" />{t.review}</a>{/if}
</div>

<style>
  .proof {
    display: flex;
    align-items: start;
  }
  .assessed {
    flex-direction: column;
    align-items: stretch;
  }
  .slate {
    flex: auto;
    min-width: 0;
  }
  .check {
    flex: auto;
    font-size: var(--font-size-88);
    max-height: 30cqh;
    overflow-y: auto;
    min-width: 0;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: var(--touch);
    padding: 0 0.7rem;
    border-radius: var(--radius-button);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: var(--font-size-88);
    font-weight: 800;
    text-decoration: none;
  }
  /* Beside the slate there is room for the seal alone. A failed check keeps its words, on a line of its own. */
  @container stage (--stage-compact) {
    .assessed:not(:has(:global([data-verdict^='wrong']))) {
      flex-direction: row;
      align-items: center;
      .check {
        --words: none;
        flex: none;
      }
    }
  }
</style>
