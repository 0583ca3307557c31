import type { Advice } from '../protocol';
import { rankName, ranksName } from './cards';
import { reasons as t } from './texts';

const OTHERS_OF_A_RANK = 3;

/** One sentence on why a card is worth what it is. */
export function reasonText({ card, reason: { kind, count } }: Pick<Advice, 'card' | 'reason'>): string {
  if (kind === 'jack_on_empty' || kind === 'as_safe' || kind === 'keeps_safer') return t.kinds[kind];
  if (kind === 'risks_pisti' && !count) return t.dealerHolds({ rank: rankName(card) });
  const ranks = ranksName(card, kind === 'rank_gone' ? OTHERS_OF_A_RANK : count);
  // A capture's count includes the card played. Every reason speaks of the pile as it lies.
  const values = { rank: rankName(card), ranks, count, pile: count - 1 };
  return t.kinds[kind](values);
}
