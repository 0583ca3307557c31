<script lang="ts">
  import { daily as t, shell } from '../../i18n/texts';
  import { Feed } from '../../net/feed.svelte';
  import type { Daily } from '../../protocol';
  import BoardPage from '../frame/BoardPage.svelte';
  import LeaderboardLink from '../ratings/LeaderboardLink.svelte';
  import DayBoard from './DayBoard.svelte';
  import Today from './Today.svelte';

  const REFRESH_MS = 30_000;
  const UNSETTLED_REFRESH_MS = 2000;

  const feed = new Feed<Daily>('/daily', REFRESH_MS);

  // Asks again when the day turns, and soon while a deck may be ending or awaits judging.
  $effect(() => {
    if (!feed.value) return;
    void feed.failure;
    const { decks, you, seconds_left } = feed.value;
    const unsettled =
      decks.some(
        (deck) => deck.state === 'started' || (deck.state === 'played' && deck.points_lost === null),
      ) ||
      (!you && decks.every((deck) => deck.state === 'played'));
    const wait = unsettled ? UNSETTLED_REFRESH_MS : 1000 * ((seconds_left ?? 0) + 1);
    const timer = setTimeout(() => document.hidden || feed.refresh(), wait);
    return () => clearTimeout(timer);
  });
</script>

<BoardPage title={shell.daily} pitch={t.pitch} {feed}>
  {#snippet children(daily)}
    <Today {daily} />
    <DayBoard today={daily} />
  {/snippet}
  {#snippet footer()}<LeaderboardLink />{/snippet}
</BoardPage>
