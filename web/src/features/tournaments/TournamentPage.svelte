<script lang="ts">
  import { untrack } from 'svelte';
  import '../../ui/theme/ornaments.css';
  import { common, errors } from '../../i18n/texts';
  import Lazy from '../../ui/Lazy.svelte';
  import Message from '../../ui/Message.svelte';
  import { navigate, route } from '../../ui/navigation/router.svelte';
  import DeadEnd from '../frame/DeadEnd.svelte';
  import Page from '../frame/Page.svelte';
  import { TournamentFeed } from './feed.svelte';
  import Hall from './Hall.svelte';

  const { id }: { id: string } = $props();
  const feed = $derived(new TournamentFeed(id));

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
  <DeadEnd text={errors.codes.no_event} />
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
