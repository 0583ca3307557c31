import type { Player } from '../../protocol';
import { nameAmong, NO_NAME, recordedChair, seatName, type ShownName } from './chairs';
import { looksOf } from './looks.svelte';

export type Naming = (player: Player) => ShownName;

export const isDeleted = ({ name }: Player): boolean => !name || name === NO_NAME;

/** Sorts a crowd by how its names look, since comparing each of a thousand with all would freeze the page. */
export function namingAmong(people: Player[]): Naming {
  const alike = new Map<string, Player[]>();
  for (const player of people.filter((player) => !isDeleted(player)))
    for (const look of looksOf(player.name)) {
      if (!alike.get(look)?.push(player)) alike.set(look, [player]);
    }
  return (player) =>
    isDeleted(player)
      ? seatName([recordedChair({ player: null, computer: null }, 0)], 0)
      : nameAmong(
          player,
          looksOf(player.name).flatMap((look) => alike.get(look) ?? []),
        );
}

const plain = (text: string) =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ı', 'i');

/** Whether a search finds them: "sukru" finds Şükrü, and "isik" Işık. */
export const answersTo = ({ name }: Player, typed: string): boolean =>
  plain(name).includes(plain(typed.trim()));
