<!-- A season that is over, with its winner above its table. -->
<script lang="ts">
  import { seasons as t } from '../../../i18n/texts';
  import { read } from '../../../net/read.svelte';
  import type { Group } from '../../../protocol';
  import Dialog from '../../../ui/Dialog.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import SeasonTable from './SeasonTable.svelte';
  import { winnersOf } from './table';
  import Winners from './Winners.svelte';

  interface Props {
    group: Group;
    linkKey: string | null;
    number: number;
    onclose: () => void;
  }

  const { group, linkKey, number, onclose }: Props = $props();
  const past = read('GET /api/groups/{group}/seasons/{number}', {
    given: () => ({ group: group.id, number, 'Pisti-Key': linkKey }),
  });
  // What was kept from while it was open may lack its last evening.
  const ended = $derived({ ...past, value: past.value?.ended ? past.value : undefined });
</script>

<Dialog title={t.season({ number })} {onclose}>
  <Loaded read={ended} small>
    {#snippet children(season)}
      {const winners = $derived(winnersOf(season))}
      {#if winners.length}<div><Winners title={t.winners({ count: winners.length })} {winners} /></div>{/if}
      <SeasonTable {group} {season} />
    {/snippet}
  </Loaded>
</Dialog>

<style>
  div {
    margin-bottom: 1.2rem;
  }
</style>
