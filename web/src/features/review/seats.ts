import type { ChairView, StoredDeal } from '../../protocol';
import { recordedChair, seatName } from '../../ui/figures/chairs';

export const chairsOf = ({ seats }: StoredDeal): ChairView[] => seats.map(recordedChair);

/** Isolated as by <bdi>, so that a right-to-left name leaves its sentence in order. */
export function nameOf(chairs: ChairView[], seat: number): string {
  const { name, tag } = seatName(chairs, seat);
  return `\u2068${name}\u2069${tag}`;
}
