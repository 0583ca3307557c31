<script lang="ts">
  import { untrack } from 'svelte';
  import '../help/ornaments.css';
  import { common } from '../i18n/common';
  import { errorTexts } from '../i18n/errors';
  import { navigate, route } from '../router.svelte';
  import DeadEnd from '../shell/DeadEnd.svelte';
  import Lazy from '../shell/Lazy.svelte';
  import Message from '../shell/Message.svelte';
  import Page from '../shell/Page.svelte';
  import { EventFeed } from './feed.svelte';
  import Hall from './Hall.svelte';

  const { id }: { id: string } = $props();
  const feed = $derived(new EventFeed(id));

  $effect(() => {
    const followed = feed;
    return untrack(() => followed.follow());
  });
  $effect(() => {
    const { current } = feed;
    if (current) untrack(() => navigate(`/e/${current}${route.hash && `#${route.hash}`}`, { replace: true }));
  });
</script>

{#if feed.gone}
  <DeadEnd text={errorTexts.no_event} />
{:else if !feed.update}
  <Page><Message text={common.loading} busy /></Page>
{:else if route.hash === 'screen'}
  {const event = $derived(feed.update.event)}
  <Lazy load={() => import('./screen/BigScreen.svelte')}>
    {#snippet children(BigScreen)}<BigScreen {event} seconds={feed.seconds} />{/snippet}
  </Lazy>
{:else}
  <Page><Hall {feed} update={feed.update} /></Page>
{/if}
