/** The guided game's coach. It reads only the position, so a reload loses nothing. */
import { isJack, pointsOf } from '../../../cards/cards';
import { cardName } from '../../../i18n/cards';
import { coach as t } from '../../../i18n/texts';
import type { DealView, You } from '../../../protocol';
import { matchOf, TAUGHT_TURNS, taughtCard } from './taught';

export interface Lesson {
  text: string;
  /** While a move is being taught, the only card that may be played. */
  card?: string;
}

export function coach(deal: DealView, { seat, hand }: You): Lesson | undefined {
  // The learner plays first, so this is how many cards they have played.
  const played = Math.ceil(deal.plays.length / deal.hands.length);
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
  if (fact) return { text: match ? `${fact} ${t.canMatch}` : fact };
  if (match) return { text: size === 1 ? t.canPisti : t.canMatch };
  if (hand.length === 1) return { text: deal.stock ? t.oneCard : t.lastHand };
  if (jack) return { text: deal.pile.some(pointsOf) ? t.richPile : t.keepJack };
  return { text: top ? t.discard : t.lead };
}
