<!-- For the host: whom they have removed, and the way to let each back. -->
<script lang="ts">
  import { gathering as t } from '../../i18n/texts';
  import type { Player } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { isolated, nameAmong } from '../../ui/figures/chairs';
  import Face from '../../ui/figures/Face.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import type { Table } from '../table/table.svelte';

  const { table, guests }: { table: Table; guests: Player[] } = $props();
  const named = $derived(guests.map((guest) => ({ ...guest, name: guest.name || t.unnamed })));
  let open = $state(false);

  function letBack({ id, name }: Player, press: MouseEvent) {
    // The next guest's button moves under a double press.
    if (press.detail > 1) return;
    if (table.act({ type: 'readmit', player: id })) toast(t.mayReturn({ name: isolated(name) }));
  }
</script>

<Button kind="quiet" icon="people" onclick={() => (open = true)}>{t.removed}</Button>
{#if open}
  <Dialog title={t.removed} onclose={() => (open = false)}>
    <ul>
      {#each named as guest (guest.id)}
        <li>
          <Face player={guest} />
          <span><Name {...nameAmong(guest, named)} /></span>
          <Button aria-label={t.letNameBack({ name: guest.name })} onclick={(press) => letBack(guest, press)}>
            {t.letBack}
          </Button>
        </li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.6rem;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
    font-weight: 700;
    text-align: start;
  }
  @media (--cramped) {
    li > :global(button) {
      grid-column: 1 / -1;
    }
  }
</style>
