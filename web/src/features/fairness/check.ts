// Not crypto.subtle, which a page served over plain HTTP does not have.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { isWholeDeck } from '../../cards/cards';
import { layOut } from '../../cards/layout';
import type { DealRecord } from '../../protocol';
import type { Seen } from '../../state/seen';

export type Verdict = 'sound' | 'wrong_hash' | 'wrong_cards' | 'wrong_claims' | 'unwitnessed';

export function hashOf({ salt, deck }: Pick<DealRecord, 'salt' | 'deck'>): string {
  return bytesToHex(sha256(utf8ToBytes(`${salt}:${deck.join(',')}`)));
}

function dealtFrom(record: DealRecord, seen: Seen): boolean {
  if (!isWholeDeck(record.deck)) return false;
  const { open, buried, bottom, closed, packet, turn } = layOut(record);
  return (
    record.dealer === seen.dealer &&
    String([open, ...buried]) === String(seen.shown) &&
    (seen.bottom === null || seen.bottom === bottom) &&
    String(record.plays) === String(seen.plays) &&
    Object.entries(seen.faceDown).every(([ply, card]) => record.plays[Number(ply)] === card) &&
    new Set(record.plays).size === record.plays.length &&
    record.plays.every((card, ply) => packet(turn(ply), ply).includes(card)) &&
    seen.closed.every((card) => closed.includes(card)) &&
    Object.entries(seen.held).every(([card, { seat, ply }]) => packet(seat, ply).includes(card))
  );
}

/** A record has `claims` only under bluff. */
function claimedAsSeen({ claims = [] }: DealRecord, seen: Seen): boolean {
  return (
    String(claims.map(({ ply, challenged }) => [ply, challenged])) === String(Object.entries(seen.claims))
  );
}

export function checkDeck(record: DealRecord, seen: Seen): Verdict {
  if (hashOf(record) !== (seen.commit ?? record.commit)) return 'wrong_hash';
  if (seen.commit === null) return 'unwitnessed';
  if (!dealtFrom(record, seen)) return 'wrong_cards';
  return claimedAsSeen(record, seen) ? 'sound' : 'wrong_claims';
}
