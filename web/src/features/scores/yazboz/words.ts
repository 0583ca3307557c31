/** What a contest's sides are called. */
import { common, groupYazboz as t } from '../../../i18n/texts';
import type { Contest } from '../../../protocol';
import { isolated } from '../../../ui/figures/chairs';
import type { Naming } from '../../../ui/figures/names';
import { isOf } from './pages';

/** As at the table: "Us" and "Them" with partners, "You" alone, and for an onlooker none. */
export function pronounsOf({ sides }: Contest, reader: string | undefined): string[] {
  if (!isOf(sides[0], reader)) return [];
  return sides.some(({ players }) => players.length > 1) ? [common.us, common.them] : [common.you];
}

/** "Us 14, Them 11". */
export function contestText(contest: Contest, reader: string | undefined, naming: Naming): string {
  const pronouns = pronounsOf(contest, reader);
  const [first, second] = contest.sides.map(
    ({ players }, side) =>
      pronouns[side] ??
      players
        .map(naming)
        .map(({ name, tag }) => isolated(name) + tag)
        .join(' & '),
  );
  return t.contest({ first, second, firstWins: contest.sides[0].wins, secondWins: contest.sides[1].wins });
}
