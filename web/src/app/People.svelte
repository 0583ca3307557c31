<!-- On every screen: news of friends, and the person sheet. -->
<script lang="ts">
  import Call from '../features/people/Call.svelte';
  import { calls } from '../features/people/calls.svelte';
  import { people as t } from '../i18n/texts';
  import { onMessage, session } from '../net/session.svelte';
  import type { ServerMessage } from '../protocol';
  import { contacts } from '../state/contacts.svelte';
  import { me } from '../state/me.svelte';
  import { sheet } from '../state/personSheet.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { topModal } from '../ui/navigation/layers.svelte';
  import { route } from '../ui/navigation/router.svelte';

  const close = () => (sheet.subject = null);

  function hear(message: ServerMessage) {
    if (message.type === 'invited') calls.hear(message);
    if (message.type === 'contacts') void contacts.hearNews(me.value?.friend_requests ?? 0);
    // News may have been missed while the link was down.
    if (message.type === 'welcome' && contacts.all) void contacts.hearNews(0);
  }

  $effect(() => onMessage(hear));
  $effect(() => {
    void [route.path, session.successions];
    close();
  });
  $effect(() => {
    if (sheet.subject && contacts.deleted.has(sheet.subject.player.id)) close();
  });

  $effect(() => {
    if (session.successions) calls.forget();
  });
</script>

{#if topModal() === 'page'}<Call floating />{/if}
{#each sheet.subject ? [sheet.subject] : [] as subject (subject)}
  <Dialog title={t.player} onclose={close}>
    <Lazy load={() => import('../features/people/PersonSheet.svelte')}>
      {#snippet children(PersonSheet)}<PersonSheet {subject} onclose={close} />{/snippet}
    </Lazy>
  </Dialog>
{/each}
