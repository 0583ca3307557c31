/** Tables with a purpose: the daily deal, a tournament's round, a deck that is played again, and the ladder. */
import type { DailyDeck, EventRound, TableUpdate, TableView } from '../protocol';
import { stepAmong } from '../ui/figures/ladder';

export const DAILY_DECKS = 3;

export const dailyDeckOf = ({ occasion }: TableView): DailyDeck | null => occasion?.daily ?? null;

export const roundOf = ({ occasion }: TableView): EventRound | null => occasion?.event ?? null;

/** A deck that is played again may have the same regular, but is no match on the ladder. */
export const ladderStepOf = ({ occasion, chairs }: TableView): number | null =>
  occasion ? null : stepAmong(chairs);

/** The page that a daily deck, a replay or a match on the ladder was opened from. */
export function originOf({ table, you }: TableUpdate): string | undefined {
  const { occasion } = table;
  if (!occasion) return you && ladderStepOf(table) ? '/ladder' : undefined;
  if (occasion.replay_of) return `/deal/${occasion.replay_of}${you ? `#${you.seat}-0` : ''}`;
  // The day may have turned during its last deck.
  return occasion.daily?.number === DAILY_DECKS - 1 ? `/daily#${occasion.daily.day}` : '/daily';
}
