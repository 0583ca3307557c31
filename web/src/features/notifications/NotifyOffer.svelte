<!-- For someone who waits for people. -->
<script lang="ts">
  import { notifications as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import { notifications } from './notifications.svelte';

  const { round = false }: { round?: boolean } = $props();
  const turnOn = () => notifications.turnOn();
</script>

{#if notifications.offered && round}
  <Button kind="wood" round icon="bell" aria-label={t.whenSomeoneComes} onclick={turnOn} />
{:else if notifications.offered}
  <Button kind="wood" icon="bell" onclick={turnOn}>{t.whenSomeoneComes}</Button>
{/if}
