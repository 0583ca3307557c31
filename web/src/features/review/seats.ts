import type { ChairView, StoredDeal } from '../../protocol';
import { recordedChair } from '../../ui/figures/chairs';

export const chairsOf = ({ seats }: StoredDeal): ChairView[] => seats.map(recordedChair);
