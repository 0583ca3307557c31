/** The coach's rules of thumb, held against the figures by which the review will judge the play. */
import { isJack, pointsOf, sameRank } from '../../../cards/cards';
import type { Advice, DealView } from '../../../protocol';
import { matchOf } from './taught';

/** The review marks no loss under half a point. The figures are rounded. */
const HARMLESS_LOSS = 0.48;

type Rule = 'canPisti' | 'canMatch' | 'richPile' | 'keepJack' | 'discard' | 'lead';

export interface Counsel {
  rule?: Rule;
  /** Named in place of a rule that could lead to a mistake. */
  best?: Advice;
  /** What someone who follows it might play. */
  cards: string[];
}

function ruleOfThumb({ pile, closed, open, plays }: DealView, hand: string[]): Counsel {
  const top = pile.at(-1);
  const match = matchOf(hand, top);
  const those = (rule: Rule, fits: (card: string) => unknown) => ({ rule, cards: hand.filter(fits) });
  if (match)
    return those(pile.length + closed > 1 ? 'canMatch' : 'canPisti', (card) => sameRank(card, match));
  if (!top) return those('lead', (card) => [open, ...plays].some((seen) => seen && sameRank(seen, card)));
  if (!hand.some(isJack)) return those('discard', (card) => !pointsOf(card));
  return pile.some(pointsOf) ? those('richPile', isJack) : those('keepJack', (card) => !isJack(card));
}

/** `figures` are best first. `brief`: the coach has other things to say, and room to point out only a match. */
export function counsel(deal: DealView, hand: string[], figures: Advice[], brief: boolean): Counsel {
  const [best] = figures;
  const usual = brief && !matchOf(hand, deal.pile.at(-1)) ? { cards: hand } : ruleOfThumb(deal, hand);
  const costly = figures.filter(({ points }) => best.points - points >= HARMLESS_LOSS);
  const sound = usual.cards.length && !costly.some(({ card }) => usual.cards.includes(card));
  return sound ? usual : { best, cards: [best.card] };
}
