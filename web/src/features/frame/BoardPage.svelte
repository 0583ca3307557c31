<!-- A page of standings: the reader's own part, and beside or under it the chalkboard. -->
<script lang="ts" generics="Answer">
  import type { Snippet } from 'svelte';
  import '../../ui/theme/ornaments.css';
  import { common, shell as t } from '../../i18n/texts';
  import { errorText } from '../../net/errors';
  import type { Feed } from '../../net/feed.svelte';
  import { session } from '../../net/session.svelte';
  import Button from '../../ui/Button.svelte';
  import Message from '../../ui/Message.svelte';

  interface Props {
    title: string;
    pitch: string;
    feed: Feed<Answer>;
    children: Snippet<[Answer]>;
    footer?: Snippet;
  }

  const { title, pitch, feed, children, footer }: Props = $props();
  const clubDown = $derived(session.down.includes('club'));

  // The answer depends on who reads, so it waits for the cookie. It is asked for again after any outage.
  $effect(() => {
    void clubDown;
    if (session.link !== 'opening') return feed.follow();
  });
</script>

<header>
  <h1>{title}</h1>
  <p>{pitch}</p>
</header>
{#if feed.value}
  <div>{@render children(feed.value)}</div>
  {@render footer?.()}
{:else if feed.failure}
  <Message text={errorText(feed.failure)}>
    <Button kind="gold" onclick={feed.refresh}>{t.retry}</Button>
  </Message>
{:else}
  <Message text={common.loading} busy />
{/if}

<style>
  header {
    margin-bottom: clamp(0.4rem, 2vmin, 1.2rem);
    text-align: center;
  }
  h1 {
    font-size: clamp(var(--font-size-150), 7vmin, var(--font-size-220));
  }
  p {
    color: var(--text-soft);
    font-size: var(--font-size-90);
  }
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1.5rem clamp(1rem, 3vw, 2.2rem);
  }
  @media (--narrow) {
    div {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
