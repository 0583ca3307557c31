<!-- The reader's own day: the three decks, and the one thing to do next. -->
<script lang="ts">
  import { daily as t } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { Daily } from '../../protocol';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Terms from '../../ui/Terms.svelte';
  import { dayText, timeText } from './days';
  import Deck from './Deck.svelte';
  import { pointsText } from './figures';
  import { shareResult } from './share';

  const ICONS = { once: 'flag', luck: 'dice', board: 'eye' } as const;

  /** `ontoday` is given if that day is over. */
  const { daily, ontoday }: { daily: Daily; ontoday?: () => void } = $props();
  const { decks, you, streak, players, seconds_left } = $derived(daily);
  const next = $derived(decks.findIndex(({ state }) => state === 'new' || state === 'started'));
  const untouched = $derived(decks.every(({ state }) => state === 'new'));
</script>

<section class="today">
  <ol class="baize">
    {#each decks as deck, index (index)}<Deck {deck} number={index + 1} next={index === next} />{/each}
  </ol>

  {#if untouched}<Terms texts={t.terms} icons={ICONS} />{/if}
  <p role="status">
    {#if you}
      <b>{pointsText(you.points_lost)}</b>
      {t.pointsLost}
      <strong>{t.place({ rank: you.rank, players })}</strong>
    {:else if decks.some(({ state }) => state === 'forfeited')}
      {t.forfeited} {next < 0 ? '' : t.playOn}
    {:else if next < 0}
      {t.judging}
    {/if}
  </p>
  {#if next >= 0 && !ontoday}
    <Button
      kind="gold"
      large
      icon="play"
      disabled={!session.site}
      onclick={() => ask({ type: 'play_daily' })}
    >
      {decks[next].state === 'started' ? t.resume({ number: next + 1 }) : t.play({ number: next + 1 })}
    </Button>
  {:else if you}
    <Button kind="gold" large icon="share" onclick={() => shareResult(daily, you)}>{t.share}</Button>
  {/if}
  {#if ontoday}<Button icon="calendar" onclick={ontoday}>{t.todaysDecks}</Button>{/if}

  <div>
    {#if streak}<span class="plate streak"><Icon name="star" />{t.streak({ days: streak })}</span>{/if}
    <span class="plate">
      <Icon name="clock" />{ontoday ? dayText(daily.day) : t.newDecks({ time: timeText(seconds_left ?? 0) })}
    </span>
  </div>
  {#if !untouched}<Terms texts={t.terms} icons={ICONS} />{/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: clamp(0.7rem, 2.2vmin, 1.1rem);
  }
  ol {
    --card: clamp(3.9rem, min(20vw, 12dvh), 6rem);
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    margin: 4px;
    padding: clamp(0.6rem, 2.4vmin, 1.3rem) 0.3rem clamp(0.4rem, 1.6vmin, 0.9rem);
  }
  p {
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
  }
  /* It stays in the page, so that a place is announced when it comes. */
  p:empty {
    position: absolute;
  }
  b {
    display: block;
    color: var(--brass-light);
    font: 700 var(--font-size-300) / 1 var(--font-display);
  }
  strong {
    display: block;
    margin-top: 0.3rem;
    font: 700 var(--font-size-130) var(--font-display);
  }
  section > :global(button.large) {
    padding-inline: 0.6rem;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.25em 0.7em;
    font-size: var(--font-size-88);
    font-weight: 700;
  }
  .streak {
    color: var(--brass-light);
  }
  @media (--cramped) {
    ol {
      --card: 3.4rem;
      grid-template-columns: 100%;
      gap: 0.6rem;
      padding: 0.6rem 0.4rem;
    }
  }
</style>
