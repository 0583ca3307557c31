<script lang="ts">
  import { sideOf } from '../../cards/seats';
  import { dateText } from '../../i18n/dates';
  import { common, history as t, historyOfAnother as ofAnother } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { PastGame } from '../../protocol';
  import { stepAmong } from '../../ui/figures/ladder';
  import { desertion, excuse, isWalkover, stintOf } from '../../ui/figures/stints';
  import Icon from '../../ui/Icon.svelte';
  import { dealRules } from '../setup/rules';
  import { ruleTerms, summary } from '../setup/summary';
  import Company from './Company.svelte';

  const { game, owner }: { game: PastGame; owner: string } = $props();
  const words = $derived(
    owner === session.player?.id
      ? { outcomes: t.outcomes, reasons: t.reasons }
      : { outcomes: ofAnother.outcomes, reasons: ofAnother.reasons },
  );
  const ICONS = {
    won: 'crown',
    lost: 'moon',
    drawn: 'swap',
    abandoned: 'door',
    uncounted: 'clock',
    void: 'mute',
  } as const;

  const side = $derived(sideOf(game.seat, game.totals.length));
  const score = $derived([game.totals[side], ...game.totals.toSpliced(side, 1)]);
  const cutShort = $derived(!!game.event && game.outcome === 'void');
  // A round is scored against the other tables, so its own winner means nothing.
  const neutral = $derived(!!game.event && ['won', 'lost', 'drawn'].includes(game.outcome));
  const outcome = $derived(neutral ? 'drawn' : game.outcome);
  const reason = $derived.by(() => {
    const own = stintOf(game, owner);
    if (cutShort) return t.roundCutShort;
    if (game.outcome === 'void') return words.reasons.void;
    if (own && game.outcome === 'uncounted') return words.reasons[excuse(game, own)];
    if (game.outcome === 'won' && isWalkover(game)) return t.walkover;
    return own && game.outcome === 'abandoned' ? words.reasons[desertion(game, own)] : '';
  });
  const step = $derived(stepAmong(game.stints));
  const facts = $derived([
    game.opposition === 'people'
      ? t.againstPeople
      : game.opposition === 'engines'
        ? t.againstEngines
        : step
          ? common.onLadder({ step })
          : t.against({ level: common.levels[game.opposition] }),
    ...(game.offline ? [t.offline] : []),
    ...(game.rated ? [t.rated] : []),
    ...(game.daily ? [t.dailyDeck({ number: game.daily.number + 1 })] : []),
    ...(game.event ? ruleTerms(dealRules(game.options)) : game.daily ? [] : summary(game.options)),
    ...(game.pistis ? [t.pistis({ count: game.pistis })] : []),
  ]);
</script>

<li class="note" data-outcome={outcome}>
  <span class="seal"><Icon name={neutral ? 'trophy' : ICONS[outcome]} /></span>
  <h3>
    {cutShort ? t.endedEarly : neutral ? t.roundPlayed : words.outcomes[game.outcome]}
    {#if game.deals.length}<span>{score.join(' – ')}</span>{/if}
  </h3>
  {#if game.deals.length === 1}
    <a href="/deal/{game.deals[0]}">{t.review}</a>
  {/if}
  {#if reason}<em>{reason}</em>{/if}
  <Company {game} {owner} />
  {#if game.deals.length > 1}
    <div class="deals">
      <span aria-hidden="true">{t.reviewDeals}</span>
      {#each game.deals as deal, index (deal)}
        <a
          href="/deal/{deal}"
          aria-label={t.reviewDeal({ number: index + 1 })}
          title={t.reviewDeal({ number: index + 1 })}
        >
          {index + 1}
        </a>
      {/each}
    </div>
  {/if}
  {#if game.event}<a class="event" href="/e/{game.event}"><Icon name="trophy" />{t.eventRound}</a>{/if}
  <p>
    <span class="facts">
      {#each facts as fact, index (index)}
        <span>{fact}{index < facts.length - 1 ? '\u00a0·' : ''}</span>
      {/each}
    </span>
    <time datetime={new Date(game.at).toISOString()}>{dateText(game.at)}</time>
  </p>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto auto 1fr;
    align-content: space-between;
    align-items: center;
    gap: 0.4rem 0.7rem;
    padding: 0.6rem 0.7rem;
  }
  .seal {
    display: grid;
    place-items: center;
    width: clamp(2.4rem, 8vw, 3.2rem);
    aspect-ratio: 1;
    border: 3px double var(--shine-60);
    border-radius: 50%;
    background: var(--seal-blue) border-box;
    box-shadow: 0 2px 4px var(--shade-35);
    color: var(--ivory);
    font-size: var(--font-size-110);
  }
  [data-outcome='won'] .seal {
    background: var(--seal-gold) border-box;
    color: var(--walnut);
  }
  [data-outcome='abandoned'] .seal {
    background: var(--seal-red) border-box;
  }
  [data-outcome='uncounted'] .seal,
  [data-outcome='void'] .seal {
    background: var(--seal-grey) border-box;
  }
  em {
    grid-column: 1 / -1;
    font-size: var(--font-size-88);
    font-style: normal;
    font-weight: 700;
    line-height: 1.25;
  }
  h3 {
    font-size: var(--font-size-100);
  }
  h3 span {
    display: block;
    font-size: clamp(var(--font-size-110), 4.5vw, var(--font-size-140));
    color: var(--cobalt);
  }
  p {
    display: flex;
    grid-column: 1 / -1;
    justify-content: space-between;
    gap: 0.8rem;
    padding-top: 0.35rem;
    border-top: 1px dashed var(--ink-line-strong);
    font-size: var(--font-size-81);
    font-weight: 700;
    line-height: 1.3;
  }
  /* Each wraps as a whole, unless it is longer than a line. */
  .facts {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.25em;
  }
  time {
    flex: none;
    color: var(--ink-soft);
    font-weight: 600;
  }
  .deals {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.3rem;
  }
  .deals span {
    margin-right: 0.2rem;
    font-size: var(--font-size-81);
    font-weight: 800;
  }
  a {
    display: grid;
    justify-self: end;
    place-items: center;
    min-width: var(--touch);
    height: var(--touch);
    padding: 0 0.75rem;
    border-radius: var(--radius-button);
    outline-color: var(--ink);
    background: var(--face-teal);
    box-shadow: 0 2px 0 var(--teal-edge);
    color: var(--ivory);
    font-size: var(--font-size-90);
    font-weight: 800;
    text-decoration: none;
  }
  .event {
    display: flex;
    grid-column: 1 / -1;
    justify-self: start;
    gap: 0.4em;
    padding: 0;
    background: none;
    box-shadow: none;
    color: var(--cobalt);
    text-decoration: underline;
  }
  @media (--cramped) {
    li {
      grid-template-columns: auto minmax(0, 1fr);
      column-gap: 0.5rem;
      padding-inline: 0.5rem;
    }
    li > a {
      grid-column: 1 / -1;
      justify-self: stretch;
    }
    .event {
      height: auto;
      min-height: var(--touch);
    }
    p {
      flex-direction: column;
      gap: 0.2rem;
    }
  }
</style>
