/** A group's usual game, as its table will open. */
import type { ChairView, Setup } from '../../protocol';
import { recordedChair } from '../../ui/figures/chairs';
import { lineUpText } from '../setup/lineUpText';
import { summary } from '../setup/summary';

export const usualChairs = ({ others }: Setup): ChairView[] =>
  ['human', ...others].map((kind, seat) => ({
    ...recordedChair({ player: null, computer: kind === 'computer' ? seat : null }, seat),
    player: null,
  }));

export function usualText(setup: Setup): string {
  const chairs = usualChairs(setup);
  const lineUp = setup.others.includes('computer') ? [lineUpText(chairs.map(({ kind }) => kind))] : [];
  return [...lineUp, ...summary({ ...setup.options, private: false }, chairs)].join(' · ');
}
