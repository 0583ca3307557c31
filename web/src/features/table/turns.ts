import type { TableUpdate } from '../../protocol';
import { openClaim } from './bluff/claims';

/** A stand-in plays for the reader. */
export const isHeld = ({ table, you }: TableUpdate): boolean => !!you && table.chairs[you.seat].held;

/** Names the move that the reader must make now. They have none while a stand-in plays for them. */
export function ownTurn(update: TableUpdate | null): string | undefined {
  const [deal, you] = [update?.table.game?.deal, update?.you];
  if (!update || !deal || !you || deal.turn !== you.seat || isHeld(update)) return undefined;
  return `${deal.id} ${deal.plays.length} ${!!openClaim(deal)}`;
}
