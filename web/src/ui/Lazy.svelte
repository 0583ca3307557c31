<!-- A part of the page that is downloaded when it is first shown. -->
<script lang="ts" module>
  import { SvelteSet } from 'svelte/reactivity';

  /** Those on show whose download failed. */
  export const missingParts = new SvelteSet<unknown>();
</script>

<script lang="ts" generics="Part">
  import { type Snippet, untrack } from 'svelte';
  import { common, shell as t } from '../i18n/texts';
  import Button from './Button.svelte';
  import Message from './Message.svelte';

  const { load, children }: { load: () => Promise<{ default: Part }>; children: Snippet<[Part]> } = $props();

  let failed = $state(false);

  function fail(error: unknown): never {
    failed = true;
    throw error;
  }

  $effect(() => {
    if (!failed) return;
    const part = load;
    untrack(() => missingParts.add(part));
    return () => missingParts.delete(part);
  });
</script>

{#await load().catch(fail)}
  <Message text={common.loading} busy />
{:then module}
  {@render children(module.default)}
{:catch}
  <Message text={t.notLoaded}>
    <Button kind="gold" onclick={() => location.reload()}>{t.retry}</Button>
  </Message>
{/await}
