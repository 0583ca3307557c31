<script lang="ts">
  import { ratings as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import Terms from '../../ui/Terms.svelte';
  import BoardPage from '../frame/BoardPage.svelte';
  import Places from '../people/Places.svelte';
  import OwnRating from './OwnRating.svelte';

  const REFRESH_MS = 60_000;
  const ICONS = { rated: 'people', abandon: 'door', place: 'crown', luck: 'dice', active: 'eye' } as const;

  const board = read('GET /api/leaderboard', { everyMs: REFRESH_MS });
</script>

<BoardPage title={t.title} pitch={t.pitch} {board}>
  {#snippet children(leaderboard)}
    <section class="own">
      <OwnRating {leaderboard} />
      <Terms
        texts={{
          ...t.terms,
          place: t.terms.place({ each: leaderboard.games_per_opponent }),
          active: t.terms.active({ days: leaderboard.active_days }),
        }}
        icons={ICONS}
      />
    </section>
    <section class="chalkboard">
      <Places
        board={leaderboard.board}
        you={leaderboard.you}
        heading={t.rating}
        figure={(place) => String(place.rating)}
        placeholder={t.cleanSlate({ count: leaderboard.provisional_games })}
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
