/** What a page of the yazboz puts first, and what it leaves out. */
import type { Contest, Tally, Yazboz, YazbozPage } from '../../../protocol';

export type Period = keyof Yazboz;
export const PERIODS: Period[] = ['tonight', 'month', 'all_time'];

const ONE_TABLE = 4;

export const firstWithGames = (yazboz: Yazboz): Period | undefined =>
  PERIODS.find((period) => yazboz[period].people.length);

export const isOf = ({ players }: Tally, reader: string | undefined): boolean =>
  players.some(({ id }) => id === reader);

/** The reader's own come first. In a crowd, two other sides that met once are no contest. */
export function contestsFor(reader: string | undefined, { people, contests }: YazbozPage): Contest[] {
  const own = ({ sides }: Contest) => +isOf(sides[0], reader);
  return contests
    .filter((each) => own(each) || each.sides[0].games > 1 || people.length <= ONE_TABLE)
    .toSorted((one, other) => own(other) - own(one));
}

/** Whether a list would only repeat the page's one contest, as when two people play each other. */
export function repeatsContest(tallies: Tally[], { contests }: YazbozPage): boolean {
  const signature = ({ players, games }: Tally) => `${players.map(({ id }) => id).sort()} ${games}`;
  const sides = contests.length === 1 ? contests[0].sides.map(signature) : [];
  return tallies.every((tally) => sides.includes(signature(tally)));
}
