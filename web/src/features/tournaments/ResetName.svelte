<!-- A moderator's way to take an offensive name off a tournament. -->
<script lang="ts">
  import { common, tournament as t } from '../../i18n/texts';
  import { call } from '../../net/api';
  import { Action } from '../../state/action.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { event }: { event: string } = $props();
  const acting = new Action();
  let asking = $state(false);

  const reset = () =>
    acting.run(async () => {
      await call('POST /api/events/{event}/orders', { event, body: { kind: 'reset_name' } });
      asking = false;
    });
</script>

<Button kind="quiet" icon="shield" onclick={() => (asking = true)}>{t.resetName}</Button>
{#if asking}
  <Dialog title={t.resetName} onclose={() => (asking = false)}>
    {t.resetSure}
    {#snippet footer()}
      <Button kind="quiet" onclick={() => (asking = false)}>{common.cancel}</Button>
      <Button kind="danger" disabled={acting.busy} onclick={reset}>{t.resetName}</Button>
    {/snippet}
  </Dialog>
{/if}
