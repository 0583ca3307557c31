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
  import { toast } from './toasts.svelte';

  interface Props {
    load: () => Promise<{ default: Part }>;
    /** It lies over the page, so it has no place in which to show the wait or a failure. */
    floating?: boolean;
    children: Snippet<[Part]>;
  }

  const { load, floating = false, children }: Props = $props();

  let failed = $state(false);

  function fail(error: unknown): never {
    failed = true;
    if (floating) toast(t.notLoaded);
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
  {#if !floating}<Message text={common.loading} busy />{/if}
{:then module}
  {@render children(module.default)}
{:catch}
  {#if !floating}
    <Message text={t.notLoaded}>
      <Button kind="gold" onclick={() => location.reload()}>{t.retry}</Button>
    </Message>
  {/if}
{/await}
