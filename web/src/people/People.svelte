<!-- On every screen: news of friends, and the person sheet. -->
<script lang="ts">
  import { me } from '../net/me.svelte';
  import { onMessage, session } from '../net/session.svelte';
  import type { ServerMessage } from '../protocol';
  import { route } from '../router.svelte';
  import Lazy from '../shell/Lazy.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { topModal } from '../ui/layers.svelte';
  import Call from './Call.svelte';
  import { calls } from './calls.svelte';
  import { contacts } from './contacts.svelte';
  import { sheet } from './sheet.svelte';
  import { t } from './texts';

  const close = () => (sheet.subject = null);

  function hear(message: ServerMessage) {
    if (message.type === 'invited') calls.hear(message);
    if (message.type === 'contacts') void contacts.hearNews(me.now?.friend_requests ?? 0);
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
    <Lazy load={() => import('./PersonSheet.svelte')}>
      {#snippet children(PersonSheet)}<PersonSheet {subject} onclose={close} />{/snippet}
    </Lazy>
  </Dialog>
{/each}
