<!-- For someone who waits for people. It goes once the browser has had an answer. -->
<script lang="ts">
  import { options as t } from '../../i18n/texts';
  import { notifications } from '../../state/alerts.svelte';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/toasts.svelte';

  async function allow() {
    toast((await notifications.allow()) ? t.notifyOn : t.notifyBlocked);
  }
</script>

{#if notifications.permission === 'default'}
  <Button kind="wood" round icon="bell" aria-label={t.notify} onclick={allow} />
{/if}
