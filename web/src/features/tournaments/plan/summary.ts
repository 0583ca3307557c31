/** A tournament in a few words. */
import { tournamentPlan as t } from '../../../i18n/texts';
import type { EventPlan, EventSummary } from '../../../protocol';
import { startText } from './times';

const MINUTES_A_DEAL = 3;
const DAY_MS = 86_400_000;

export function durationText({ rounds, deals }: Pick<EventPlan, 'rounds' | 'deals'>): string {
  const exact = rounds * deals * MINUTES_A_DEAL;
  const minutes = exact < 15 ? exact : Math.ceil(exact / 5) * 5;
  const parts = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  return t.duration[!parts.hours ? 'minutes' : parts.minutes ? 'both' : 'hours'](parts);
}

export function stageText({ plan, phase, round, called_off }: EventSummary): string {
  if (called_off) return t.calledOff;
  if (phase === 'gathering' && plan.starts_at !== null) return startText(plan.starts_at);
  if (phase === 'playing' || phase === 'break') return t.phases[phase]({ round, rounds: plan.rounds });
  return t.phases[phase];
}

/** The reader's own, unless it is more than a day away and a listed one is sooner. */
export function mostPressing([own]: EventSummary[], [listed]: EventSummary[]): EventSummary {
  if (!own || !listed) return own ?? listed;
  const start = ({ phase, plan }: EventSummary) => (phase === 'gathering' ? plan.starts_at : 0);
  const ownStart = start(own) ?? 0;
  return ownStart > Date.now() + DAY_MS && (start(listed) ?? Infinity) < ownStart ? listed : own;
}
