<script lang="ts">
  import { options as t } from '../../i18n/texts';
  import { canNotify, canVibrate, notifications, vibrate } from '../../state/alerts.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { toast } from '../../ui/toasts.svelte';

  function toggleVibration() {
    preferences.vibrate = !preferences.vibrate;
    vibrate();
  }

  async function toggleNotifications() {
    if (notifications.on) preferences.notify = false;
    else if (!(await notifications.allow())) toast(t.notifyBlocked);
  }
</script>

{#if canVibrate || canNotify}
  <section>
    <h3>{t.alerts}</h3>
    {#if canVibrate}
      <Switch icon="vibrate" label={t.vibrate} on={preferences.vibrate} onclick={toggleVibration} />
    {/if}
    {#if canNotify}
      <Switch icon="bell" label={t.notify} on={notifications.on} onclick={toggleNotifications} />
    {/if}
  </section>
{/if}

<style>
  h3 {
    color: var(--brass-light);
    font-size: var(--font-size-100);
  }
</style>
