/** What the site last said, for use without it. */
import type { Player, Puzzles } from '../../protocol';
import { recall, remember } from '../../storage';

interface Memory {
  player: Player;
  turnSeconds: number;
  /** The highest step of the ladder that they have beaten, there or here. */
  step?: number;
  puzzles?: Puzzles;
}

const KEY = 'offline.memory';

export const memory = (): Memory | undefined => recall(KEY);

export function memorise(player: Player, turnSeconds: number): void {
  remember(KEY, { ...(memory()?.player.id === player.id && memory()), player, turnSeconds });
}

export function addToMemory(player: string, more: Partial<Memory>): void {
  const known = memory();
  if (known?.player.id === player) remember(KEY, { ...known, ...more });
}

export function noteStep(player: string, step: number): void {
  if (step > (memory()?.step ?? 0)) addToMemory(player, { step });
}

export const forget = (): void => remember(KEY, null);
