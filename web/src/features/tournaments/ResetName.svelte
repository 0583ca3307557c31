<!-- A moderator's way to take an offensive name off a tournament. -->
<script lang="ts">
  import { common, tournament as t } from '../../i18n/texts';
  import { eventsApi } from '../../net/eventsApi';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { Errand } from './gathering/errand.svelte';

  const { event }: { event: string } = $props();
  const errand = new Errand();
  let asking = $state(false);

  const reset = () =>
    errand.run(async () => {
      await eventsApi.order(event, 'reset_name');
      asking = false;
    });
</script>

<Button kind="quiet" icon="shield" onclick={() => (asking = true)}>{t.resetName}</Button>
{#if asking}
  <Dialog title={t.resetName} onclose={() => (asking = false)}>
    {t.resetSure}
    {#snippet footer()}
      <Button kind="quiet" onclick={() => (asking = false)}>{common.cancel}</Button>
      <Button kind="danger" disabled={errand.busy} onclick={reset}>{t.resetName}</Button>
    {/snippet}
  </Dialog>
{/if}
