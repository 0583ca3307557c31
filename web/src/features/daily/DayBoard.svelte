<!-- Today's board, or that of the earlier day which the address names. -->
<script lang="ts">
  import { daily as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import { session } from '../../net/session.svelte';
  import type { Daily, DailyPlace } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import { navigate, route } from '../../ui/navigation/router.svelte';
  import Places from '../people/Places.svelte';
  import { addDays, dayText, isDay } from './days';
  import { pointsText } from './figures';

  const REFRESH_MS = 60_000;
  const AWAITING_LEVELS_MS = 2000;

  /** `own` is today, or an earlier day whose result the reader has come for. */
  const { today, own, onturn }: { today: Daily; own: Daily; onturn: () => void } = $props();
  const day = $derived(isDay(route.hash) && route.hash < today.day ? route.hash : own.day);
  const past = $derived(day < today.day);
  const board = read('GET /api/daily', {
    given: () => (past ? { day } : {}),
    everyMs: ({ levels }) =>
      past || levels.length || session.down.includes('bot') ? REFRESH_MS : AWAITING_LEVELS_MS,
  });
  const placeholder = $derived.by(() => {
    if (past) return t.nobody;
    return today.decks.some(({ state }) => state === 'forfeited') ? t.noneYet : t.toBeat;
  });

  function turn(days: number): void {
    const next = addDays(day, days);
    navigate(next === today.day ? '/daily' : `/daily#${next}`, { replace: true });
    onturn();
  }
</script>

<section class="chalkboard">
  <header>
    <Button kind="quiet" round icon="left" aria-label={t.earlier} onclick={() => turn(-1)} />
    <div aria-live="polite">
      <h2>{past ? dayText(day) : t.today}</h2>
      {#if board.value?.players}{t.players({ count: board.value.players })}{/if}
    </div>
    <Button kind="quiet" round icon="right" aria-label={t.later} disabled={!past} onclick={() => turn(1)} />
  </header>
  <Loaded read={board} small>
    {#snippet children(daily)}
      <Places
        board={daily.board}
        you={daily.you}
        heading={t.heading}
        figure={(place) => pointsText(place.points_lost)}
        {placeholder}
        computers={daily.levels.map(({ level, points_lost }) => ({
          level,
          figure: pointsText(points_lost),
          beats: (place: DailyPlace) => points_lost < place.points_lost,
        }))}
      />
    {/snippet}
  </Loaded>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 17rem;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-bottom: 0.5rem;
    border-bottom: 2px solid var(--shine-60);
    font-size: var(--font-size-81);
    font-weight: 700;
    text-align: center;
  }
  h2 {
    font-size: clamp(var(--font-size-105), 5vw, var(--font-size-140));
  }
  @media (--cramped) {
    header {
      flex-wrap: wrap;
    }
    header div {
      flex-basis: 100%;
      order: -1;
    }
  }
</style>
