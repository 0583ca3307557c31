/** Who played a game, read from its result and never from the present chairs. */
import type { GameResult, Stint, TableUpdate } from '../../protocol';
import { recordedChair } from './chairs';

export type Desertion = 'left' | 'away' | 'stoodIn';

/** The player's last stint: someone who left can come back as a newcomer. */
export function stintOf({ stints }: GameResult, player: string | undefined): Stint | undefined {
  return stints.findLast((stint) => stint.player && stint.player.id === player);
}

/** By seat, whoever held it when the game ended. */
export function lastStints({ stints }: GameResult): Stint[] {
  const bySeat: Stint[] = [];
  for (const stint of stints) bySeat[stint.seat] = stint;
  return bySeat;
}

export const chairsOfStints = (stints: Stint[]) => stints.map(recordedChair);

/** The table as its game was played: once there is a result, everyone is where they sat then. */
export function asPlayed(update: TableUpdate): TableUpdate {
  const { table, you } = update;
  const result = table.game?.result;
  if (!result) return update;
  const stints = lastStints(result);
  const chairs = chairsOfStints(stints).map((chair, seat) => ({ ...chair, held: stints[seat].left }));
  const me = you && table.chairs[you.seat].player?.id;
  const seat = stints.findIndex(({ player }) => player && player.id === me);
  return { ...update, table: { ...table, chairs }, you: you && seat >= 0 ? { ...you, seat } : null };
}

/** Why a stint's outcome is `uncounted`. */
export function excuse({ stints, options }: GameResult, stint: Stint): 'late' | 'walkedOutOn' {
  const dealtIn = stints
    .slice(0, options.seats)
    .some(({ player }) => player && player.id === stint.player?.id);
  return dealtIn || sharePlayed(stints, stint) >= 0.5 ? 'walkedOutOn' : 'late';
}

/** How many of its seat's turns the stint's holder took themselves, from 0 to 1. */
export function sharePlayed(stints: Stint[], stint: Stint): number {
  const seatTurns = stints.reduce((sum, other) => sum + (other.seat === stint.seat ? other.turns : 0), 0);
  return seatTurns && (stint.turns - stint.stood_in.length) / seatTurns;
}

/** Whether the winners won only because a side with as many points or more had abandoned the game. */
export function isWalkover({ winner, totals }: GameResult): boolean {
  return winner !== null && totals.some((total, side) => side !== winner && total >= totals[winner]);
}

/** Why a stint's outcome is `abandoned`. */
export function desertion({ stints, ending }: GameResult, stint: Stint): Desertion {
  const same = stints.filter(
    (other) => other === stint || (other.player && other.player.id === stint.player?.id),
  );
  if (same.some((each) => each.left)) return 'left';
  return ending === 'abandoned' ? 'away' : 'stoodIn';
}
