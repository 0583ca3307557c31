<!-- What has been read from the site, or else why there is nothing yet. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { common, shell as t } from '../i18n/texts';
  import Button from './Button.svelte';
  import Message from './Message.svelte';

  interface Props {
    read: { value: Value | undefined; problem: string; retry: () => unknown };
    /** A line within a screen, in place of the tea glass. */
    small?: boolean;
    children?: Snippet<[Value]>;
    /** What else can be done about a failure. */
    otherwise?: Snippet;
  }

  const { read, small = false, children, otherwise }: Props = $props();
</script>

{#snippet ways()}
  <Button kind={small ? 'teal' : 'gold'} onclick={() => read.retry()}>{t.retry}</Button>
  {@render otherwise?.()}
{/snippet}

{#if read.value}
  {@render children?.(read.value)}
{:else if !read.problem}
  {#if small}<p>{common.loading}</p>{:else}<Message text={common.loading} busy />{/if}
{:else if small}
  <p role="alert">{read.problem} {@render ways()}</p>
{:else}
  <Message text={read.problem}>{@render ways()}</Message>
{/if}

<style>
  p {
    display: grid;
    justify-items: center;
    gap: 0.7rem;
    margin: auto 0;
    padding: 1.5rem 0;
    text-align: center;
  }
</style>
