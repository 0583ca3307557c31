<!-- The reader's rating after this game, which was rated. -->
<script lang="ts">
  import { signed } from '../../i18n/figures';
  import { result as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import { session } from '../../net/session.svelte';
  import type { GameResult } from '../../protocol';

  const { game }: { game: GameResult } = $props();
  const rated = read('GET /api/games/{game}/ratings', { given: () => ({ game: game.id }), lasting: true });
  const own = $derived(rated.value?.changes.find(({ player }) => player === session.player?.id));
  // Its place is kept, so that nothing moves when it comes.
  const dealtIn = $derived(
    game.stints.slice(0, game.options.seats).some(({ player }) => player?.id === session.player?.id),
  );
</script>

{#if dealtIn}
  <span class="rating">
    {#if own}
      <!-- In a tab of its own, so that the player stays present at the table. -->
      <a href="/leaderboard" target="_blank">
        <u>{t.rating}</u>
        <b>{own.rating}</b>
        <b class={{ down: own.change < 0, up: own.change > 0 }}>
          {own.change ? signed(own.change, 0) : '±0'}
        </b>
        {#if own.provisional}<small>({t.provisional})</small>{/if}
      </a>
    {/if}
  </span>
{/if}

<style>
  .rating {
    flex: 1;
    height: 1lh;
    white-space: nowrap;
  }
  /* Its target is taller than its line. */
  a {
    position: relative;
    z-index: 2;
    padding: 1.4rem 0 0.4rem;
    text-decoration: none;
  }
  b {
    color: var(--text);
  }
  .up {
    color: var(--text-good);
  }
  .down {
    color: var(--text-bad);
  }
  small {
    color: var(--text-soft);
    font-size: 0.9em;
  }
  @media (--cramped) {
    .rating {
      height: auto;
      white-space: normal;
    }
    a {
      display: block;
      padding: 0.6rem 0;
    }
  }
</style>
