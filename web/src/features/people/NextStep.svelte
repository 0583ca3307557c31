<!-- The one thing to do next about someone: add, accept or invite. -->
<script lang="ts">
  import { personSheet as t } from '../../i18n/texts';
  import type { Player } from '../../protocol';
  import { contacts } from '../../state/contacts.svelte';
  import Button from '../../ui/Button.svelte';
  import AboutEngine from './AboutEngine.svelte';
  import InviteButton from './InviteButton.svelte';

  const { player }: { player: Player } = $props();
  const contact = $derived(contacts.of(player.id));
  const befriend = () => contacts.change('befriend', player);
</script>

{#if player.engine}
  <AboutEngine id={player.id} />
{:else if !contact}
  <Button kind="gold" icon="plus" disabled={!contacts.all && !contacts.list.failure} onclick={befriend}>
    {t.add}
  </Button>
{:else if contact.relation === 'asking'}
  <Button kind="gold" icon="check" onclick={befriend}>{t.accept}</Button>
{:else if contact.here || contact.reachable}
  <InviteButton friend={player} />
{/if}
