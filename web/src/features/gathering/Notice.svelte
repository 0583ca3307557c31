<!-- What this person must know before the next game: what has changed, why they have no chair, that they host, or that the host is away. -->
<script lang="ts">
  import { gathering as t, table as tableTexts } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { TableUpdate } from '../../protocol';
  import { chairToJoin } from '../table/seating';
  import type { Table } from '../table/table.svelte';
  import { awayHost } from './chairWords';
  import { changeText } from './changes';
  import HostAway from './HostAway.svelte';
  import { removalText } from './removal.svelte';
  import RemovedGuests from './RemovedGuests.svelte';

  const { table, update }: { table: Table; update: TableUpdate } = $props();
  const { table: view, you } = $derived(update);
  // A result has little space to spare.
  const hasRoom = $derived(view.phase === 'waiting' || chairToJoin(view, 0) !== undefined);
  const loss = $derived(table.removed ? 'removed' : session.player && view.lapsed[session.player.id]);
  const removal = removalText(() => table);
  const away = $derived(you?.seat === view.host ? null : awayHost(view));
</script>

<div role="status">
  {#if loss === 'removed'}
    <p class="note">{removal()}</p>
  {:else if you?.changed.length}
    <p class="note">
      <b>{t.changed}</b>
      {you.changed.map((term) => changeText(term, view, you.seat)).join(' · ')}
    </p>
  {:else if loss}
    <p class="note">{tableTexts.unseated[loss]}</p>
  {/if}
  {#if you?.new_host && !table.removed}<p class="note">{t.newHost}</p>{/if}
  {#if away}<p class="note"><HostAway {...away} /></p>{/if}
</div>
{#if you?.may_readmit.length && hasRoom}<RemovedGuests {table} guests={you.may_readmit} />{/if}

<style>
  div {
    display: contents;
  }
  p {
    padding: 0.35rem 0.6rem;
    font-size: var(--font-size-88);
    line-height: 1.25;
    text-align: center;
  }
</style>
