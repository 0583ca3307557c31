<script lang="ts">
  import { followEventSeats } from './events/seat.svelte';
  import Lobby from './lobby/Lobby.svelte';
  import OtherGame from './lobby/OtherGame.svelte';
  import { sanctions } from './moderation/sanctions.svelte';
  import './net/me.svelte';
  import { ask, onAnswer } from './net/requests';
  import { seating } from './net/seating.svelte';
  import { onMessage, session } from './net/session.svelte';
  import './audio/music.svelte';
  import Offline from './offline/Offline.svelte';
  import './options/preferences.svelte';
  import People from './people/People.svelte';
  import { route } from './router.svelte';
  import DeadEnd from './shell/DeadEnd.svelte';
  import Lazy from './shell/Lazy.svelte';
  import Notices from './shell/Notices.svelte';
  import Page from './shell/Page.svelte';
  import { t } from './shell/texts';
  import { loadTable } from './table/load';
  import { pauseWhile } from './table/pause.svelte';
  import { followSeat, seat } from './table/seat.svelte';
  import SeatReminder from './table/SeatReminder.svelte';
  import { t as atTable } from './table/texts';
  import { announcements, forgetAnnouncements } from './ui/announcements.svelte';
  import { topLayer, topModal } from './ui/layers.svelte';
  import Toasts from './ui/Toasts.svelte';

  const TITLE = 'Pişti';

  const path = $derived(route.path.replace(/\/$/, ''));
  const table = $derived(path.match(/^\/t\/([0-9a-f]{16})$/)?.[1]);
  const deal = $derived(path.match(/^\/deal\/([0-9a-f]{16})$/)?.[1]);
  const event = $derived(path.match(/^\/e\/([0-9a-f]{16})$/)?.[1]);
  const person = $derived(path.match(/^\/p\/([0-9a-f]{16})$/)?.[1]);

  let visibility = $state(document.visibilityState);

  followEventSeats();
  $effect(() => onMessage(onAnswer));
  followSeat();
  pauseWhile(() => topLayer() !== 'page' || (!!path && !table));

  $effect.pre(() => {
    void path;
    forgetAnnouncements();
  });
  $effect(() => {
    if (!seat.myTurn || visibility === 'visible') return;
    document.title = `${atTable.yourTurn}! · ${TITLE}`;
    return () => (document.title = TITLE);
  });
</script>

<svelte:document bind:visibilityState={visibility} />

{#if !sanctions.ban && !seat.here && seat.state?.table !== table}<SeatReminder />{/if}
<!-- Nothing that a screen holds for one player is left for the next. -->
{#key `${path} ${session.successions}`}
  {#if path === '/privacy'}
    <Page>
      <Lazy load={() => import('./privacy/PrivacyPage.svelte')}>
        {#snippet children(PrivacyPage)}<PrivacyPage />{/snippet}
      </Lazy>
    </Page>
  {:else if sanctions.ban}
    <Page narrow>
      <Lazy load={() => import('./moderation/Banned.svelte')}>
        {#snippet children(Banned)}<Banned />{/snippet}
      </Lazy>
    </Page>
  {:else if session.offline && path !== '/help'}
    <Offline />
  {:else if !path}
    <Lobby />
  {:else if table}
    <Lazy load={loadTable}>
      {#snippet children(TablePage)}<TablePage id={table} />{/snippet}
    </Lazy>
  {:else if event}
    <Lazy load={() => import('./events/EventPage.svelte')}>
      {#snippet children(EventPage)}<EventPage id={event} />{/snippet}
    </Lazy>
  {:else if deal}
    <Page>
      <Lazy load={() => import('./review/ReviewPage.svelte')}>
        {#snippet children(ReviewPage)}<ReviewPage {deal} />{/snippet}
      </Lazy>
    </Page>
  {:else if person}
    <Page>
      <Lazy load={() => import('./people/ProfilePage.svelte')}>
        {#snippet children(ProfilePage)}<ProfilePage id={person} />{/snippet}
      </Lazy>
    </Page>
  {:else if path === '/events'}
    <Page>
      <Lazy load={() => import('./events/plan/EventsPage.svelte')}>
        {#snippet children(EventsPage)}<EventsPage />{/snippet}
      </Lazy>
    </Page>
  {:else if path === '/games'}
    <Page>
      <Lazy load={() => import('./history/HistoryPage.svelte')}>
        {#snippet children(HistoryPage)}<HistoryPage />{/snippet}
      </Lazy>
    </Page>
  {:else if path === '/practice'}
    <Page>
      <Lazy load={() => import('./practice/PracticePage.svelte')}>
        {#snippet children(PracticePage)}<PracticePage />{/snippet}
      </Lazy>
    </Page>
  {:else if path === '/daily'}
    <Page>
      <Lazy load={() => import('./daily/DailyPage.svelte')}>
        {#snippet children(DailyPage)}<DailyPage />{/snippet}
      </Lazy>
    </Page>
  {:else if path === '/leaderboard'}
    <Page>
      <Lazy load={() => import('./ratings/LeaderboardPage.svelte')}>
        {#snippet children(LeaderboardPage)}<LeaderboardPage />{/snippet}
      </Lazy>
    </Page>
  {:else if path === '/puzzles'}
    <Page>
      <Lazy load={() => import('./practice/puzzles/PuzzlesPage.svelte')}>
        {#snippet children(PuzzlesPage)}<PuzzlesPage />{/snippet}
      </Lazy>
    </Page>
  {:else if path === '/counting'}
    <Page>
      <Lazy load={() => import('./practice/counting/CountingPage.svelte')}>
        {#snippet children(CountingPage)}<CountingPage />{/snippet}
      </Lazy>
    </Page>
  {:else if path === '/account'}
    <Page narrow>
      <Lazy load={() => import('./account/AccountPage.svelte')}>
        {#snippet children(AccountPage)}<AccountPage />{/snippet}
      </Lazy>
    </Page>
  {:else if path === '/mod'}
    <Page narrow>
      <Lazy load={() => import('./moderation/desk/ModPage.svelte')}>
        {#snippet children(ModPage)}<ModPage />{/snippet}
      </Lazy>
    </Page>
  {:else if path === '/help'}
    <Page>
      <h1>{t.help}</h1>
      <Lazy load={() => import('./help/Help.svelte')}>
        {#snippet children(Help)}<Help onlearn={() => ask({ type: 'learn' })} />{/snippet}
      </Lazy>
    </Page>
  {:else}
    <DeadEnd text={t.noPage} />
  {/if}
{/key}

<People />
{#if seating.blocked}<OtherGame request={seating.blocked} />{/if}
{#if topModal() === 'page'}<Notices />{/if}
<Toasts layer="page" />
<div class="sr-only announcements" aria-live="polite">
  {#each announcements.lines as line (line.id)}<p>{line.text}</p>{/each}
</div>

<style>
  h1 {
    margin-bottom: 1rem;
    color: var(--brass-light);
  }
  .announcements {
    top: 0;
  }
</style>
