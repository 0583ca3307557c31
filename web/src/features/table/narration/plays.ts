/** A deal's plays in words, as far as the reader's seat saw them. */
import { seatOfPly } from '../../../cards/seats';
import { cardName, cardNames } from '../../../i18n/cards';
import { labelled } from '../../../i18n/punctuation';
import { bluff, common, narration as t, table as atTable } from '../../../i18n/texts';
import type { Answered, CaptureView, Claimed, Played } from '../../../protocol';
import type { Line } from './voice';
import { joined, type Moment, nameAt, sentence } from './words';

/** As many as the others have just watched. A list of all would count the cards for its reader. */
const RECALLED = 4;

interface Witnessed {
  move?: Played | Claimed;
  /** The card that a claim was laid on. */
  lone?: string;
  answer?: Answered;
  /** A stand-in made it for the reader. */
  stoodIn?: boolean;
}

/** A view lists only the cards. What each did is known from the events that this page has been sent. */
export class Plays {
  private deal = '';
  private witnessed: Witnessed[] = [];

  note({ deal, events }: Moment, stoodIn: boolean): void {
    if (deal.id !== this.deal) [this.deal, this.witnessed] = [deal.id, []];
    const ply = deal.plays.length - 1;
    for (const event of events) {
      if (event.type === 'played' || event.type === 'claimed')
        this.witnessed[ply] = { move: event, lone: deal.pile[0], stoodIn };
      if (event.type === 'answered') this.witnessed[ply] = { ...this.witnessed[ply], answer: event };
    }
  }

  /** The last few, the oldest first. */
  recent(now: Moment): string[] {
    return lastPlies(now).map((ply) => joined([this.move(now, ply).text, this.answer(now, ply)]));
  }

  move(now: Moment, ply: number): Line {
    const { deal, you } = now;
    const { move, lone, stoodIn } = this.witnessed[ply] ?? {};
    const seat = seatOfPly(deal.dealer, deal.hands.length, ply);
    const own = seat === you?.seat;
    const name = !own ? nameAt(now, seat) : stoodIn ? t.standIn : common.you;
    if (move?.type === 'claimed' && lone && !own)
      return { text: bluff.claims({ name, lone: cardName(lone), stake: move.stake }) };
    const card = deal.plays[ply];
    if (!card || deal.claims.some((claim) => claim.ply === ply)) return { text: t.faceDown({ name }) };
    const text = t.played({ name, card: cardName(card) });
    const capture = move?.type === 'played' && move.capture;
    return capture ? { text: joined([text, ...captureText(now, capture, own && !stoodIn)]) } : { text, card };
  }

  answer(now: Moment, ply: number): string | undefined {
    const { answer } = this.witnessed[ply] ?? {};
    if (answer) return answerText(now, answer);
    const { dealer, hands, claims, plays } = now.deal;
    const [card, name] = [plays[ply], nameAt(now, seatOfPly(dealer, hands.length, ply + 1))];
    if (card && claims.some((claim) => claim.ply === ply && claim.challenged))
      return bluff.challenged({ name, card: cardName(card) });
  }
}

export const lastPlies = ({ deal }: Moment): number[] => [...deal.plays.keys()].slice(-RECALLED);

function captureText({ you }: Moment, { seat, cards, closed, bonus }: CaptureView, own: boolean): string[] {
  if (bonus) return [t.pisti({ points: bonus })];
  const taken = t.takes({ own, count: cards.length + closed });
  if (!closed || seat !== you?.seat) return [taken];
  return [taken, sentence(labelled(atTable.closedCards, cardNames(you.closed)))];
}

function answerText(now: Moment, { seat, claimer, shown, points, capture }: Answered): string {
  const name = nameAt(now, seat);
  if (!shown) return bluff.believed({ name, claimer: nameAt(now, claimer), points });
  const outcome = capture
    ? bluff.wasTrue({ claimer: nameAt(now, claimer), points })
    : bluff.wasCaught({ name, points });
  return joined([bluff.challenged({ name, card: cardName(shown) }), outcome]);
}
