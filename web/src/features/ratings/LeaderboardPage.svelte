<script lang="ts">
  import { Feed } from '../../net/feed.svelte';
  import type { Leaderboard } from '../../protocol';
  import Terms from '../../ui/Terms.svelte';
  import BoardPage from '../frame/BoardPage.svelte';
  import Places from '../people/Places.svelte';
  import OwnRating from './OwnRating.svelte';
  import { t } from './texts';

  const REFRESH_MS = 60_000;
  const ICONS = { rated: 'people', abandon: 'door', place: 'crown', luck: 'dice', active: 'eye' } as const;

  const feed = new Feed<Leaderboard>('/leaderboard', REFRESH_MS);
</script>

<BoardPage title={t.title} pitch={t.pitch} {feed}>
  {#snippet children(leaderboard)}
    <section class="own">
      <OwnRating {leaderboard} />
      <Terms texts={t.terms(leaderboard.active_days, leaderboard.games_per_opponent)} icons={ICONS} />
    </section>
    <section class="chalkboard">
      <Places
        board={leaderboard.board}
        you={leaderboard.you}
        heading={t.rating}
        figure={(place) => String(place.rating)}
        placeholder={t.cleanSlate(leaderboard.provisional_games)}
      />
    </section>
  {/snippet}
</BoardPage>

<style>
  section {
    display: flex;
    flex-direction: column;
  }
  .own {
    gap: 1rem;
  }
  /* In one column, the board comes before the terms. */
  @media (--narrow) {
    .own {
      display: contents;
    }
    .own > :global(ul) {
      order: 1;
    }
  }
</style>
