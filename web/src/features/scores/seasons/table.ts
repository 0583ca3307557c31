/** What a season's table shows where it cannot show everything. */
import type { Player, Season, SeasonLine } from '../../../protocol';

const MOST_COLUMNS = 10;
/** In rem, for a rank, a face, a name and a total. A name is squeezed only to show every evening. */
const BESIDE = { all: 10.5, some: 14 };

export const winnersOf = ({ lines }: Season): Player[] =>
  lines.filter(({ rank }) => rank === 1).map(({ player }) => player);

/** The first `count` lines, and the reader's own. */
export const headOf = (lines: SeasonLine[], count: number, reader: string | undefined): SeasonLine[] =>
  lines.filter(({ player }, index) => index < count || player.id === reader);

/** In rem. Nobody gets more points in an evening than there are people. */
export const columnWidth = ({ lines }: Season): number => 0.5 + 0.6 * Math.max(2, `${lines.length}`.length);

/** The indices of the latest `count` evenings. */
export const latestEvenings = ({ evenings }: Season, count: number): number[] =>
  [...evenings.keys()].slice(Math.max(0, evenings.length - count));

/** The evenings that get a column on a board of this many rem. A lone one would only repeat the total, or hide it. */
export function columnsOf(season: Season, width: number): number[] {
  const room = (beside: number) => Math.min(Math.floor((width - beside) / columnWidth(season)), MOST_COLUMNS);
  const columns = latestEvenings(
    season,
    room(season.evenings.length > room(BESIDE.all) ? BESIDE.some : BESIDE.all),
  );
  return columns.length > 1 ? columns : [];
}
