<script lang="ts">
  import { groups as t, invitations } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import { Action } from '../../../state/action.svelte';
  import Button from '../../../ui/Button.svelte';
  import { toast } from '../../../ui/toasts.svelte';

  const { group, why }: { group: string; why: string } = $props();
  const replacing = new Action({ changes: ['/api/groups', '/api/me/groups'] });

  async function replace(event: MouseEvent) {
    // This button can appear under the one that removed someone, so a double press must not answer.
    if (event.detail > 1) return;
    if (await replacing.run(() => call('POST /api/groups/{group}/replace', { group }))) toast(t.replaced);
  }
</script>

<div>
  <p>{why}</p>
  <Button kind="wood" icon="link" onclick={replace}>{invitations.changes.replace}</Button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6rem;
    font-size: var(--font-size-90);
  }
  p {
    line-height: 1.3;
  }
</style>
