<script lang="ts">
  import { common } from '../../i18n/common';
  import { dateText } from '../../i18n/dates';
  import { session } from '../../net/session.svelte';
  import type { PastGame } from '../../protocol';
  import { desertion, excuse, isWalkover, stintOf } from '../../ui/figures/stints';
  import Icon from '../../ui/Icon.svelte';
  import { dealRules } from '../setup/rules';
  import { ruleTerms, summary } from '../setup/summary';
  import Company from './Company.svelte';
  import { ofAnother, t } from './texts';

  const { game, owner }: { game: PastGame; owner: string } = $props();
  const words = $derived(owner === session.player?.id ? t : ofAnother);
  const ICONS = {
    won: 'crown',
    lost: 'moon',
    drawn: 'swap',
    abandoned: 'door',
    uncounted: 'clock',
    void: 'mute',
  } as const;

  const side = $derived(game.seat % game.totals.length);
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
  const facts = $derived([
    game.opposition === 'people'
      ? t.againstPeople
      : game.opposition === 'engines'
        ? t.againstEngines
        : t.against(common.levels[game.opposition]),
    ...(game.rated ? [t.rated] : []),
    ...(game.daily ? [t.dailyDeck(game.daily.number + 1)] : []),
    ...(game.event ? ruleTerms(dealRules(game.options)) : game.daily ? [] : summary(game.options)),
    ...(game.pistis ? [t.pistis(game.pistis)] : []),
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
        <a href="/deal/{deal}" aria-label={t.reviewDeal(index + 1)} title={t.reviewDeal(index + 1)}>
          {index + 1}
        </a>
      {/each}
    </div>
  {/if}
  {#if game.event}<a class="event" href="/e/{game.event}"><Icon name="trophy" />{t.eventRound}</a>{/if}
  <p>
    <span>{facts.map((fact) => fact.replaceAll(' ', '\u00a0')).join(' · ')}</span>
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
    border: 3px double rgb(255 255 255 / 0.6);
    border-radius: 50%;
    background: linear-gradient(#5b6c8c, #2c3a57) border-box;
    box-shadow: 0 2px 4px rgb(0 0 0 / 0.35);
    color: var(--ivory);
    font-size: 1.1rem;
  }
  [data-outcome='won'] .seal {
    background: linear-gradient(#f3c95f, #b97d1b) border-box;
    color: #4a2a05;
  }
  [data-outcome='abandoned'] .seal {
    background: linear-gradient(#b5523c, #7d2b19) border-box;
  }
  [data-outcome='uncounted'] .seal,
  [data-outcome='void'] .seal {
    background: linear-gradient(#94897a, #5f564a) border-box;
  }
  em {
    grid-column: 1 / -1;
    font-size: 0.875rem;
    font-style: normal;
    font-weight: 700;
    line-height: 1.25;
  }
  h3 {
    font-size: 1rem;
  }
  h3 span {
    display: block;
    font-size: clamp(1.1rem, 4.5vw, 1.4rem);
    color: var(--cobalt);
    white-space: nowrap;
  }
  p {
    display: flex;
    grid-column: 1 / -1;
    justify-content: space-between;
    gap: 0.8rem;
    margin: 0;
    padding-top: 0.35rem;
    border-top: 1px dashed rgb(120 80 20 / 0.45);
    font-size: 0.8125rem;
    font-weight: 700;
    line-height: 1.3;
  }
  time {
    flex: none;
    color: #65492f;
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
    font-size: 0.8125rem;
    font-weight: 800;
  }
  a {
    display: grid;
    justify-self: end;
    place-items: center;
    min-width: 2.75rem;
    height: 2.75rem;
    padding: 0 0.75rem;
    border-radius: 1.4rem;
    outline-color: var(--ink);
    background: linear-gradient(#14807c, #0b5a5a);
    box-shadow: 0 2px 0 #053334;
    color: var(--ivory);
    font-size: 0.9rem;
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
</style>
