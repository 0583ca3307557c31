<!-- For someone who is in a tournament that has a time. -->
<script lang="ts">
  import { notifications as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import { notifications } from './notifications.svelte';

  /** As the club reminds. */
  const AHEAD_MS = 600_000;

  const { startsAt }: { startsAt: number | null } = $props();
</script>

{#if startsAt && startsAt - Date.now() > AHEAD_MS}
  {#if notifications.offered}
    <Button kind="wood" icon="bell" onclick={() => notifications.turnOn()}>{t.remindMe}</Button>
  {:else if notifications.on}
    <p>{t.willRemind}</p>
  {/if}
{/if}

<style>
  p {
    margin: 0;
    color: var(--text-soft);
    font-size: var(--font-size-88);
    text-align: center;
  }
</style>
