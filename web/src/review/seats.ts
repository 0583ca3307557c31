import { seatName } from '../figures/chairs';
import type { ChairView, StoredDeal } from '../protocol';
import { t } from './texts';

const STILL = { away: false, held: false, left: false, replaceable: false, ready: false, wins: 0 };

/** The deal's players as the table's figures take them. Someone who deleted their name gets a stand-in. */
export function chairsOf({ seats }: StoredDeal): ChairView[] {
  return seats.map(({ kind, player }, seat) => ({
    ...STILL,
    kind,
    player: player ?? (kind === 'human' ? { id: String(seat).repeat(16), name: t.someone } : null),
  }));
}

/** Isolated as by <bdi>, so that a right-to-left name leaves its sentence in order. */
export function nameOf(chairs: ChairView[], seat: number): string {
  const { name, tag } = seatName(chairs, seat);
  return `\u2068${name}\u2069${tag}`;
}
