<!-- The question before a host removes a guest. It ends by itself if they go, or a game starts. -->
<script lang="ts">
  import { common, gathering as t } from '../../i18n/texts';
  import type { TableView } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { spokenName } from '../../ui/figures/chairs';
  import type { Table } from '../table/table.svelte';

  const { table, view }: { table: Table; view: TableView } = $props();
  const seat = $derived(view.chairs.findIndex(({ player }) => player?.id === table.removing));
  const open = $derived(seat >= 0 && view.phase !== 'playing' && !table.leftBehind);
  const close = () => (table.removing = null);

  function remove() {
    if (table.removing && table.act({ type: 'remove', player: table.removing })) close();
  }

  $effect(() => (open ? close : void close()));
</script>

{#if open}
  <Dialog title={t.askRemove} onclose={close}>
    <p>{t.removeNote({ name: spokenName(view.chairs, seat) })}</p>
    {#snippet footer()}
      <Button large onclick={close}>{common.cancel}</Button>
      <Button large kind="danger" onclick={remove}>{t.removeNow}</Button>
    {/snippet}
  </Dialog>
{/if}
