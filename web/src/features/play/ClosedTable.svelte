<!-- A table that cannot be seen. If it is a tournament's, the way leads there. -->
<script lang="ts">
  import { tournament as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Message from '../../ui/Message.svelte';
  import DeadEnd from '../frame/DeadEnd.svelte';
  import Page from '../frame/Page.svelte';

  const { table, text }: { table: string; text: string } = $props();
  // The plain answer does not wait for the club, which may be down.
  const found = read('GET /api/tables/{table}/event', { given: () => ({ table }), lasting: true });
  const event = $derived(found.value?.event);
</script>

{#if event}
  <Page narrow>
    <h1 class="sr-only">{t.itsTable}</h1>
    <Message text={t.itsTable}>
      <a class="plate link" href="/e/{event}"><Icon name="trophy" />{t.toTournament}</a>
    </Message>
  </Page>
{:else}
  <DeadEnd {text} />
{/if}

<style>
  a {
    padding: 0.3em 1.2em;
    font-weight: 700;
    text-decoration: none;
  }
</style>
