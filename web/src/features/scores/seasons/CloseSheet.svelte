<!-- Asks a keeper whether the season is really over. -->
<script lang="ts">
  import { common, seasons as t } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import type { Group, Season } from '../../../protocol';
  import { Action } from '../../../state/action.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { winnersOf } from './table';
  import Winners from './Winners.svelte';

  const { group, season, onclose }: { group: Group; season: Season; onclose: () => void } = $props();
  const winners = $derived(winnersOf(season));
  const closing = new Action({ inPlace: true, changes: ['/api/groups'] });

  const close = () =>
    closing.run(() =>
      call('POST /api/groups/{group}/seasons/{number}/close', { group: group.id, number: season.number }),
    );
</script>

<Dialog title={t.closeTitle({ number: season.number })} {onclose}>
  <Winners title={t.leaders({ count: winners.length })} {winners} />
  <p>{t.closeMeans}</p>
  {#if group.events.length}<p>{t.closeUnfinished}</p>{/if}
  {#snippet footer()}
    {#if closing.problem}<p role="alert">{closing.problem}</p>{/if}
    <Button kind="quiet" onclick={onclose}>{common.cancel}</Button>
    <Button kind="gold" disabled={closing.busy} onclick={close}>{t.close}</Button>
  {/snippet}
</Dialog>

<style>
  p {
    margin-top: 0.9rem;
    text-align: center;
  }
  [role='alert'] {
    width: 100%;
    margin: 0;
    color: var(--text-bad);
  }
</style>
