/** Who is at a group's tables. */
import { listText } from '../../i18n/punctuation';
import { groups as t } from '../../i18n/texts';
import type { GroupTable, OwnGroup, Player } from '../../protocol';
import { isolated } from '../../ui/figures/chairs';

const MOST_NAMED = 2;

export const isPlaying = ({ phase }: GroupTable): boolean => phase === 'playing' || phase === 'between';

export const peopleAt = ({ tables }: Pick<OwnGroup, 'tables'>): Player[] =>
  tables.flatMap(({ chairs }) => chairs.flatMap(({ player, left }) => (player && !left ? player : [])));

/** The table that a newcomer would care about: one with a chair for them, if there is any. */
export const likeliest = ({ tables }: OwnGroup): GroupTable | undefined =>
  tables.find(({ chairs }) => chairs.some(({ player }) => !player)) ?? tables[0];

export function presenceText(group: OwnGroup, reader: string | undefined): string {
  const people = peopleAt(group);
  const others = people.filter(({ id }) => id !== reader);
  if (!others.length) return people.length ? t.onlyYou : t.tableFree;
  const names = listText(others.slice(0, MOST_NAMED).map(({ name }) => isolated(name)));
  return t.atTable({ names, more: Math.max(0, others.length - MOST_NAMED) });
}

/** The few that the lobby shows: those where someone sits first. Those in `onShow` keep their places. */
export function foremost(groups: OwnGroup[], most: number, onShow: string[] = []): OwnGroup[] {
  const kept = onShow.flatMap((id) => groups.find((group) => group.id === id) ?? []);
  const rest = groups.filter((group) => !kept.includes(group));
  const busy = rest.filter((group) => peopleAt(group).length);
  return [...new Set([...kept, ...busy, ...rest])].slice(0, most);
}
