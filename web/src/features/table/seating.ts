/** What a table's views say of the reader's own place at it. */
import type { TableUpdate, TableView } from '../../protocol';
import { isFree, opensToNewcomer } from '../../ui/figures/chairs';

export const isRemoved = ({ removed }: TableView, player: string | undefined): boolean =>
  removed.some((id) => id === player);

/** Play now has started the next game for a newcomer, while this player was reading the result. */
export function beganWithout(before: TableUpdate | null, { table, you }: TableUpdate): boolean {
  if (you || !before?.you || !before.table.drop_in || before.table.phase !== 'finished') return false;
  return !!table.game && table.game.id !== before.table.game?.id;
}

/** The chair to join by: the one that the player had, if it is to be had. */
export function chairToJoin({ chairs, phase }: TableView, former: number): number | undefined {
  return [former, ...chairs.keys()].find(
    (seat) => chairs[seat] && (isFree(chairs[seat]) || opensToNewcomer(chairs[seat], phase)),
  );
}

/** As when the inviter comes to a table that a guest has opened. */
export function stoppedHosting(before: TableUpdate | null, { table, you }: TableUpdate): boolean {
  return !!you && !!before?.you && before.you.seat === before.table.host && you.seat !== table.host;
}
