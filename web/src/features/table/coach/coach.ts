/** The guided game's coach. It reads only the position, so a reload loses nothing. */
import { isJack } from '../../../cards/cards';
import { cardName } from '../../../i18n/cards';
import { reasonText } from '../../../i18n/reasons';
import { coach as t } from '../../../i18n/texts';
import type { Advice, DealView, You } from '../../../protocol';
import { counsel } from './advice';
import { matchOf, TAUGHT_TURNS, taughtCard } from './taught';

export interface Lesson {
  text: string;
  /** While a move is being taught, the only card that may be played. */
  card?: string;
  /** Later, a card that the coach names. */
  best?: string;
}

/** The learner plays first, so this is how many cards they have played. */
const playedIn = (deal: DealView) => Math.ceil(deal.plays.length / deal.hands.length);

export const needsFigures = (deal: DealView, hand: string[]): boolean =>
  hand.length > 1 && !taughtCard(playedIn(deal), hand, deal.pile.at(-1));

/** `figures`: what each card is worth in this turn, once the site has said. */
export function coach(deal: DealView, { seat, hand }: You, figures?: Advice[]): Lesson | undefined {
  const played = playedIn(deal);
  // Each is told in a turn of its own, so that every learner hears them all.
  const fact = Object.values(t.scoring)[played - TAUGHT_TURNS];
  if (deal.turn !== seat) {
    const swept = isJack(deal.plays[(played - 1) * deal.hands.length] ?? '') && played <= TAUGHT_TURNS;
    const text = swept ? t.swept : ([t.captured, t.scored, t.saved][played - 1] ?? fact);
    return text ? { text } : undefined;
  }

  const top = deal.pile.at(-1);
  const size = deal.pile.length + deal.closed;
  const match = matchOf(hand, top);
  const jack = top && hand.find(isJack);

  const card = taughtCard(played, hand, top);
  if (card) {
    const words = isJack(card) ? t.jack : size === 1 ? t.pisti : played && jack ? t.matchFirst : t.capture;
    return { card, text: words({ card: cardName(card) }) };
  }
  if (hand.length === 1) {
    if (match) return { text: size === 1 ? t.canPisti : t.canMatch };
    return { text: deal.stock ? t.oneCard : t.lastHand };
  }
  if (!figures) return fact ? { text: fact } : undefined;
  const { rule, best } = counsel(deal, hand, figures, !!fact);
  const rules = {
    canPisti: fact ? t.canMatch : t.canPisti,
    canMatch: t.canMatch,
    richPile: t.richPile,
    keepJack: t.keepJack,
    discard: t.discard,
    lead: t.lead,
  };
  const words = best
    ? [t.best({ card: cardName(best.card) }), !fact && reasonText(best)]
    : [rule && rules[rule]];
  return { text: [fact, ...words].filter(Boolean).join(' '), best: best?.card };
}
