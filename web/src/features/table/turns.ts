import type { TableUpdate } from '../../protocol';
import { openClaim } from './bluff/claims';

/** Names the move that the reader must make now. They have none while a stand-in plays for them. */
export function ownTurn(update: TableUpdate | null): string | undefined {
  const [deal, you] = [update?.table.game?.deal, update?.you];
  if (!deal || !you || deal.turn !== you.seat || update?.table.chairs[you.seat].held) return undefined;
  return `${deal.id} ${deal.plays.length} ${!!openClaim(deal)}`;
}
