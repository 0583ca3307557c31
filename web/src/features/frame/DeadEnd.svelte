<script lang="ts">
  import { shell as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import Message from '../../ui/Message.svelte';
  import { returnToLobby } from '../../ui/navigation/router.svelte';
  import Page from './Page.svelte';

  const { text }: { text: string } = $props();
</script>

<Page narrow>
  <h1 class="sr-only">{text}</h1>
  <Message {text}>
    <Button kind="gold" large onclick={returnToLobby}>{t.toLobby}</Button>
  </Message>
</Page>
