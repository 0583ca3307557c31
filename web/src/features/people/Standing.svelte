<!-- What someone is to the reader, in a few words. -->
<script lang="ts">
  import { personSheet as t } from '../../i18n/texts';
  import { contacts } from '../../state/contacts.svelte';

  const { id }: { id: string } = $props();
  const contact = $derived(contacts.of(id));
</script>

<p role="status">
  {#if contact && contact.relation !== 'you'}
    {t.relations[contact.relation]}
    {#if contact.relation === 'friend'}· {contact.here ? t.here : t.away}{/if}
  {/if}
</p>

<style>
  p {
    color: var(--brass-light);
    font-size: var(--font-size-90);
    font-weight: 700;
    line-height: 1.25;
  }
</style>
