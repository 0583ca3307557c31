import type { TableUpdate } from '../../protocol';
import { ladderStepOf } from '../../state/occasion';

/** Friends who have finished a game at their own table can make a group of it. */
export function mayKeep({ table, you }: TableUpdate): boolean {
  const people = table.chairs.filter(({ player, left }) => player && !player.engine && !left);
  const special = table.occasion || table.guided || ladderStepOf(table);
  return !!you?.invite && table.phase === 'finished' && !table.group && !special && people.length > 1;
}
