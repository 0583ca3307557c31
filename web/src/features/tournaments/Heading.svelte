<!-- The tournament's name, and what is happening now. Its sizes follow the font size around it. -->
<script lang="ts">
  import { tournament as t, tournamentPlan as planTexts } from '../../i18n/texts';
  import type { EventView } from '../../protocol';
  import Fitted from '../../ui/Fitted.svelte';
  import { rulesName } from '../setup/summary';
  import { startText } from './plan/times';

  const LONGEST_COUNTDOWN_SECONDS = 3600;

  interface Props {
    event: EventView;
    seconds: number | null;
    /** The reader is the organiser. */
    organising?: boolean;
  }

  const { event, seconds, organising = false }: Props = $props();
  const { plan, phase, round } = $derived(event);
  const countdown = $derived(seconds && seconds < LONGEST_COUNTDOWN_SECONDS ? seconds : null);
  const now = $derived.by(() => {
    if (event.called_off) return t.calledOff;
    if (event.waiting) return t.awaitsPlayers;
    if (phase === 'finished')
      return event.decks_scored < plan.rounds * plan.deals ? t.endedEarly : t.finished;
    if (phase === 'paused') return t.paused;
    if (phase === 'playing')
      return event.tables_playing
        ? t.playing({ playing: event.tables_playing, tables: event.tables })
        : t.counting;
    if (phase === 'break') return countdown ? t.roundIn({ round: round + 1 }) : t.seating;
    if (plan.starts_at === null) return organising ? t.awaitsYou : t.awaitsOrganiser;
    if (countdown) return t.startsIn;
    return seconds ? t.startsAt({ date: startText(plan.starts_at) }) : t.seating;
  });

  const recurs = $derived(
    event.every_days && (phase !== 'finished' || event.next)
      ? ` · ${planTexts.every({ days: event.every_days })}`
      : '',
  );

  const waitText = $derived.by(() => {
    if (round) return t.endsUnlessOneComes;
    return plan.starts_at === null || plan.starts_at > Date.now() ? t.nobodyHere : t.offUnlessOneJoins;
  });

  const clockText = (left: number) => `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
</script>

<header data-phase={phase}>
  <h1><Fitted text={plan.name} /></h1>
  <p class="plan">
    {#if phase === 'gathering' || phase === 'finished'}
      {t.plan({ rounds: plan.rounds, deals: plan.deals })} · {t.pairings[plan.pairing]} · {rulesName(
        plan,
      )}{recurs}
    {:else}
      {t.roundOf({ round, rounds: plan.rounds })}
      <span aria-hidden="true">
        {#each { length: plan.rounds }, index (index)}
          <i class={{ begun: index < round, running: phase === 'playing' && index === round - 1 }}></i>
        {/each}
      </span>
    {/if}
  </p>
  <p class="plate">
    <span role="status">
      {now}{#if event.pausing}<small>{t.pausing}</small>{/if}
      {#if event.called_off}<small>{t.why[event.called_off]}</small>{/if}
      {#if event.called_off && event.series && !event.every_days && !event.next}<small>
          {t.seriesOver}
        </small>{/if}
      {#if event.waiting}<small>{waitText}</small>{/if}
    </span>
    {#if countdown}<b role="timer">{clockText(countdown)}</b>{/if}
  </p>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: 0.3em;
    text-align: center;
  }
  h1 {
    max-width: 100%;
    font-size: 1.9em;
    text-wrap: balance;
  }
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0 0.6em;
  }
  .plan {
    flex-wrap: wrap;
    color: var(--text-soft);
    font-size: max(0.85em, var(--font-size-80));
    font-weight: 700;
  }
  .plan span {
    display: flex;
    gap: 0.5em;
  }
  i {
    width: 0.6em;
    height: 0.6em;
    box-shadow: 0 0 0 0.1em var(--brass);
    rotate: 45deg;
  }
  .begun {
    background: var(--brass);
  }
  .running {
    background: var(--turquoise);
  }
  .plate {
    min-height: 2.4em;
    margin-top: 0.15em;
    padding: 0.25em 1em;
    font: 700 1em/1.25 var(--font-display);
  }
  small {
    display: block;
    color: var(--brass-light);
    font: 600 0.85em var(--font-text);
  }
  b {
    color: var(--brass-light);
    font: 800 1.5em/1 var(--font-text);
    font-variant-numeric: tabular-nums;
  }
  @media (--cramped) {
    .plate {
      flex-direction: column;
      max-width: 100%;
      padding-inline: var(--gutter);
    }
    .plan span {
      flex-wrap: wrap;
      justify-content: center;
    }
  }
</style>
