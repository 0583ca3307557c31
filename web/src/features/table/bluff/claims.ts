import { seatOfPly } from '../../../cards/seats';
import type { Answer, DealView, Play, TableUpdate } from '../../../protocol';

/** A card that lies face down until the seat in turn has answered. */
export interface OpenClaim {
  ply: number;
  seat: number;
  lone: string;
  stake: number;
}

export function openClaim({ claims, dealer, hands, pile, stake }: DealView): OpenClaim | undefined {
  const last = claims.at(-1);
  if (last?.challenged !== null) return undefined;
  return { ply: last.ply, seat: seatOfPly(dealer, hands.length, last.ply), lone: pile[0], stake };
}

/** The ply of the card that is due, or of the claim to answer. */
export function plyDue(deal: DealView): number {
  return openClaim(deal)?.ply ?? deal.plays.length;
}

export function isDue(move: Play | Answer, deal: DealView): boolean {
  return move.deal === deal.id && move.ply === plyDue(deal) && (move.type === 'answer') === !!openClaim(deal);
}

/** Whether the move that was made is this one, and not a stand-in's or another tab's. */
export function wasMade(move: Play | Answer, deal: DealView, you: TableUpdate['you']): boolean {
  const claim = deal.claims.find(({ ply }) => ply === move.ply);
  if (move.type === 'answer') return claim?.challenged === move.challenge;
  const laid = deal.plays[move.ply] === move.card || !!you?.face_down.includes(move.card);
  return laid && !!claim === !!move.claim;
}

/** Stands for a face-down card wherever cards are told apart. */
export const faceDownKey = (ply: number): string => `face down ${ply}`;
