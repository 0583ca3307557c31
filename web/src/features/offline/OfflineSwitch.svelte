<script lang="ts">
  import { common, offline as t } from '../../i18n/texts';
  import { offline } from '../../net/offline.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { games } from './games.svelte';
  import Losses from './Losses.svelte';
  import { MEGABYTES } from './possible';
  import { offlineSwitch } from './switch.svelte';

  let asking = $state(false);
  const note = $derived.by(() => {
    if (offline.on) return t.ready;
    const { progress } = offlineSwitch;
    if (progress === undefined) return t.what({ megabytes: MEGABYTES });
    return t.downloading({ percent: Math.floor(100 * progress), megabytes: MEGABYTES });
  });

  function turnOff() {
    asking = false;
    void offlineSwitch.turnOff();
  }

  function toggle() {
    if (!offlineSwitch.wanted) offlineSwitch.turnOn();
    else if (games.binds || games.unsent.length || offline.cutOff) asking = true;
    else turnOff();
  }
</script>

<section>
  <Switch icon="phone" label={t.title} {note} on={offlineSwitch.wanted} onclick={toggle} />
  {#if offlineSwitch.wanted || offlineSwitch.problem}
    <Lazy load={() => import('./Install.svelte')} floating>
      {#snippet children(Install)}<Install />{/snippet}
    </Lazy>
  {/if}
</section>
{#if asking}
  <Dialog title={t.title} onclose={() => (asking = false)}>
    <p>{t.offNote}</p>
    <Losses />
    {#snippet footer()}
      <Button onclick={() => (asking = false)}>{common.cancel}</Button>
      <Button kind="danger" onclick={turnOff}>{t.turnOff}</Button>
    {/snippet}
  </Dialog>
{/if}
