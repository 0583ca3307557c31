<!-- In place of any screen but the help, while a page that has just opened cannot reach the site. -->
<script lang="ts">
  import Page from '../../features/frame/Page.svelte';
  import { offline as t, shell } from '../../i18n/texts';
  import { overlay } from '../../state/overlay.svelte';
  import Button from '../../ui/Button.svelte';
  import Message from '../../ui/Message.svelte';
</script>

<Page narrow>
  <Message text={t.offline}>
    <p>{t.meanwhile}</p>
    <Button kind="gold" icon="book" onclick={() => (overlay.open = 'help')}>{shell.help}</Button>
  </Message>
</Page>

<style>
  p {
    color: var(--text-soft);
  }
</style>
