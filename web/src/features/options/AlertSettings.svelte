<script lang="ts">
  import { notifications as words, options as t } from '../../i18n/texts';
  import { preferences } from '../../state/preferences.svelte';
  import { canVibrate, vibrate } from '../../state/vibration';
  import Switch from '../../ui/Switch.svelte';
  import { notifications } from '../notifications/notifications.svelte';

  function toggleVibration() {
    preferences.vibrate = !preferences.vibrate;
    vibrate();
  }

  const toggleNotifications = () => (notifications.on ? notifications.turnOff() : notifications.turnOn());
</script>

{#if canVibrate || notifications.possible}
  <section>
    <h3>{t.alerts}</h3>
    {#if canVibrate}
      <Switch icon="vibrate" label={t.vibrate} on={preferences.vibrate} onclick={toggleVibration} />
    {/if}
    {#if notifications.possible}
      <Switch
        icon="bell"
        label={words.title}
        note={words.what}
        on={notifications.on}
        onclick={toggleNotifications}
      />
    {/if}
  </section>
{/if}

<style>
  h3 {
    color: var(--brass-light);
    font-size: var(--font-size-100);
  }
</style>
