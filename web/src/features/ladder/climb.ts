import type { GameResult, Stint } from '../../protocol';
import { preferences } from '../../state/preferences.svelte';
import { ask } from '../../state/requests';
import { REGULARS } from '../../ui/figures/ladder';
import { sharePlayed } from '../../ui/figures/stints';

export const STEPS = REGULARS.map((_, index) => index + 1);

export const challenge = (step: number): boolean =>
  ask({ type: 'play_ladder', step, clock: preferences.clock });

/** As the club decides it: a stand-in wins a step for nobody. */
export const earnedStep = ({ stints }: GameResult, own: Stint): boolean =>
  own.outcome === 'won' && sharePlayed(stints, own) > 0.5;
