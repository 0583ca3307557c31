<!-- Today's board, or that of the earlier day which the address names. -->
<script lang="ts">
  import { common, daily as t, shell } from '../../i18n/texts';
  import { errorText } from '../../net/errors';
  import { Feed } from '../../net/feed.svelte';
  import type { Daily } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import { navigate, route } from '../../ui/navigation/router.svelte';
  import Places from '../people/Places.svelte';
  import { addDays, dayText, isDay } from './days';
  import { pointsText } from './figures';

  const REFRESH_MS = 60_000;

  const { today }: { today: Daily } = $props();
  const earlier = $derived(isDay(route.hash) && route.hash < today.day ? route.hash : null);
  const past = $derived(earlier ? new Feed<Daily>(`/daily?day=${earlier}`, REFRESH_MS) : null);
  const daily = $derived(past ? past.value : today);
  const placeholder = $derived.by(() => {
    if (past) return t.nobody;
    return today.decks.some(({ state }) => state === 'forfeited') ? t.noneYet : t.cleanSlate;
  });

  function turn(days: number): void {
    const day = addDays(earlier ?? today.day, days);
    navigate(day === today.day ? '/daily' : `/daily#${day}`, { replace: true });
  }

  $effect(() => past?.follow());
</script>

<section class="chalkboard">
  <header>
    <Button kind="quiet" round icon="left" aria-label={t.earlier} onclick={() => turn(-1)} />
    <div aria-live="polite">
      <h2>{earlier ? dayText(earlier) : t.today}</h2>
      {#if daily?.players}{t.players({ count: daily.players })}{/if}
    </div>
    <Button kind="quiet" round icon="right" aria-label={t.later} disabled={!past} onclick={() => turn(1)} />
  </header>
  {#if daily}
    <Places
      board={daily.board}
      you={daily.you}
      heading={t.heading}
      figure={(place) => pointsText(place.points_lost)}
      {placeholder}
    />
  {:else if past?.failure}
    <p role="alert">{errorText(past.failure)} <Button onclick={past.refresh}>{shell.retry}</Button></p>
  {:else}
    <p>{common.loading}</p>
  {/if}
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
  p {
    display: grid;
    justify-items: center;
    gap: 0.7rem;
    margin: auto;
    text-align: center;
  }
</style>
