/** The guided game's coach. It reads only the position, so a reload loses nothing. */
import { cardName } from '../i18n/cards';
import type { DealView, You } from '../protocol';
import { t } from './texts';

/** The first two turns teach the capture and the pişti. */
const JACK_LESSON = 2;
const RICH_PILE = 4;

export interface Lesson {
  text: string;
  /** While a move is being taught, the only card that may be played. */
  card?: string;
}

const isJack = (card: string) => card[0] === 'J';
const scores = (card: string) => /^(A.|J.|2C|TD)$/.test(card);

export function coach(deal: DealView, { seat, hand }: You): Lesson | undefined {
  // The learner plays first, so this is how many cards they have played.
  const played = Math.ceil(deal.plays.length / deal.hands.length);
  if (deal.turn !== seat) {
    const praise = [t.captured, t.scored, t.swept][played - 1];
    return praise ? { text: praise } : undefined;
  }

  const top = deal.pile.at(-1);
  const size = deal.pile.length + deal.closed;
  const match = hand.find((card) => card[0] === top?.[0] && !isJack(card));
  const jack = top && hand.find(isJack);

  if (played < JACK_LESSON && match) {
    return { card: match, text: (size === 1 ? t.pisti : t.capture)(cardName(match)) };
  }
  if (played === JACK_LESSON && jack) return { card: jack, text: t.jack(cardName(jack)) };
  if (match) return { text: size === 1 ? t.canPisti : t.canMatch };
  if (hand.length === 1) return { text: deal.stock ? t.oneCard : t.lastHand };
  if (jack) return { text: size >= RICH_PILE || deal.pile.some(scores) ? t.richPile : t.keepJack };
  return { text: top ? t.tips[played % t.tips.length] : t.lead };
}
