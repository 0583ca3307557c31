<script lang="ts">
  import { common, groups as t } from '../../i18n/texts';
  import { call } from '../../net/api';
  import type { Group } from '../../protocol';
  import { Action } from '../../state/action.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { returnToLobby } from '../../ui/navigation/router.svelte';
  import { toast } from '../../ui/toasts.svelte';

  const { group, onclose }: { group: Group; onclose: () => void } = $props();
  const last = $derived(group.role === 'founder' && group.members === 1);
  const leaving = new Action({ changes: ['/api/me/groups'] });

  const leave = () =>
    leaving.run(async () => {
      const news = last ? t.closed : t.left;
      await call('DELETE /api/groups/{group}/membership', { group: group.id });
      returnToLobby();
      toast(news);
    });
</script>

<Dialog title={t.leave} {onclose}>
  <p>{last ? t.leaveLast : t.leaveNote}</p>
  {#if !last && group.role === 'founder'}<p>{t.leaveFounder}</p>{/if}
  {#snippet footer()}
    <Button kind="quiet" onclick={onclose}>{common.cancel}</Button>
    <Button kind="danger" disabled={leaving.busy} onclick={leave}>{last ? t.closeGroup : t.leave}</Button>
  {/snippet}
</Dialog>

<style>
  p + p {
    margin-top: 0.6rem;
  }
</style>
