<!-- A feed's answer, or why there is none yet. -->
<script lang="ts" generics="Answer">
  import type { Snippet } from 'svelte';
  import { common, shell as t } from '../../i18n/texts';
  import { errorText } from '../../net/errors';
  import type { Feed } from '../../net/feed.svelte';
  import Button from '../../ui/Button.svelte';

  interface Props {
    feed: Feed<Answer>;
    children: Snippet<[Answer]>;
  }

  const { feed, children }: Props = $props();
</script>

{#if feed.value}
  {@render children(feed.value)}
{:else if feed.failure}
  <p role="alert">{errorText(feed.failure)} <Button onclick={feed.refresh}>{t.retry}</Button></p>
{:else}
  <p>{common.loading}</p>
{/if}

<style>
  p {
    display: grid;
    justify-items: center;
    gap: 0.7rem;
    margin: 1.5rem 0;
    text-align: center;
  }
</style>
