/** This browser's own notes on each deal. What was seen first stands, whatever the site says later. */
import { seatOfPly } from '../cards/seats';
import type { DealView, TableUpdate, You } from '../protocol';
import { keepNote, notes } from './dealNotes';

export interface Seen {
  /** Null if this browser first saw the deal when it was over, and so has nothing to hold the site to. */
  commit: string | null;
  /** How many cards had been played when the commit was first seen. */
  since: number;
  dealer: number;
  /** The open card, then the buried jacks. */
  shown: string[];
  /** The open bottom card. */
  bottom: string | null;
  /** Null for a face-down card, until it is shown. */
  plays: (string | null)[];
  /** By ply, whether each claim was challenged; null until it is answered. */
  claims: Record<number, boolean | null>;
  /** By ply, the cards that the reader's seat laid face down. */
  faceDown: Record<number, string>;
  closed: string[];
  /** Each card seen in the reader's hand, with the seat and the ply at which it was first seen. */
  held: Record<string, { seat: number; ply: number }>;
}

const NOTHING: Seen = {
  commit: null,
  since: 0,
  dealer: 0,
  shown: [],
  bottom: null,
  plays: [],
  claims: {},
  faceDown: {},
  closed: [],
  held: {},
};

export function seenIn(dealId: string): Seen {
  return { ...NOTHING, ...notes()[dealId] };
}

/** A card that was seen to be played face up cannot become a claim later. */
function claimsSeen({ claims, plays }: Seen, deal: DealView): Seen['claims'] {
  const news = deal.claims.filter(({ ply }) => ply >= plays.length || claims[ply] === null);
  return { ...claims, ...Object.fromEntries(news.map(({ ply, challenged }) => [ply, challenged])) };
}

function laidFaceDown({ claims, dealer, hands }: DealView, you: You): Seen['faceDown'] {
  const own = claims.filter(
    ({ ply, challenged }) => !challenged && seatOfPly(dealer, hands.length, ply) === you.seat,
  );
  return Object.fromEntries(own.map(({ ply }, index) => [ply, you.face_down[index]]));
}

export function noteSeen({ table, you }: TableUpdate): void {
  const deal = table.game?.deal;
  if (!deal) return;
  let seen = seenIn(deal.id);
  const ply = deal.plays.length;
  if (seen.commit === null) {
    if (deal.result) return;
    seen = {
      ...NOTHING,
      commit: deal.commit,
      since: ply,
      dealer: deal.dealer,
      shown: [deal.open, ...deal.buried],
    };
  }
  seen.bottom ??= deal.bottom;
  seen.claims = claimsSeen(seen, deal);
  seen.plays = [
    ...seen.plays.map((card, at) => card ?? deal.plays[at] ?? null),
    ...deal.plays.slice(seen.plays.length),
  ];
  if (you) {
    seen.faceDown = { ...laidFaceDown(deal, you), ...seen.faceDown };
    seen.closed = [...new Set([...seen.closed, ...you.closed])];
    seen.held = {
      ...Object.fromEntries(you.hand.map((card) => [card, { seat: you.seat, ply }])),
      ...seen.held,
    };
  }
  keepNote(deal.id, seen);
}
