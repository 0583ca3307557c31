<script lang="ts">
  import { returnToLobby } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import Message from './Message.svelte';
  import Page from './Page.svelte';
  import { t } from './texts';

  const { text }: { text: string } = $props();
</script>

<Page narrow>
  <h1 class="sr-only">{text}</h1>
  <Message {text}>
    <Button kind="gold" large onclick={returnToLobby}>{t.toLobby}</Button>
  </Message>
</Page>
