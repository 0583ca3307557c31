<script lang="ts">
  import { tournamentPlan as t } from '../../../i18n/texts';
  import type { EventSummary } from '../../../protocol';
  import Fitted from '../../../ui/Fitted.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { dealRules } from '../../setup/rules';
  import { ruleTerms } from '../../setup/summary';
  import { stageText } from './summary';

  const { event, organiser = false }: { event: EventSummary; organiser?: boolean } = $props();
  const { plan } = $derived(event);
  const facts = $derived([
    t.size({ rounds: plan.rounds, deals: plan.deals }),
    t.pairings[plan.pairing],
    ...ruleTerms(dealRules(plan)),
    ...(event.every_days ? [t.every({ days: event.every_days })] : []),
    ...(organiser ? [t.yours] : []),
  ]);
</script>

<a class="note" href="/e/{event.id}">
  <span class="seal"><Icon name="trophy" /></span>
  <span>
    <span class="name"><Fitted text={plan.name} /></span>
    <b>{stageText(event)} · {t.entrants({ count: event.entrants }).replace(' ', '\u00a0')}</b>
  </span>
  <Icon name="right" />
  <small>{facts.map((fact) => fact.replaceAll(' ', '\u00a0')).join(' · ')}</small>
</a>

<style>
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-content: space-between;
    align-items: center;
    gap: 0.4rem 0.7rem;
    height: 100%;
    padding: 0.6rem 0.7rem;
    text-decoration: none;
  }
  .seal {
    display: grid;
    place-items: center;
    width: var(--touch);
    aspect-ratio: 1;
    border: 3px double var(--shine-60);
    border-radius: 50%;
    background: var(--seal-gold) border-box;
    font-size: var(--font-size-110);
  }
  .name {
    display: block;
    font: 700 var(--font-size-120) / 1.15 var(--font-display);
  }
  b {
    display: block;
    line-height: 1.3;
    color: var(--cobalt);
    font-size: var(--font-size-88);
  }
  small {
    grid-column: 1 / -1;
    padding-top: 0.35rem;
    border-top: 1px dashed var(--ink-line-strong);
    font-weight: 700;
  }
  @media (--cramped) {
    a {
      grid-template-columns: minmax(0, 1fr) auto;
      column-gap: 0;
      padding-inline: var(--gutter);
    }
    .seal {
      display: none;
    }
  }
</style>
