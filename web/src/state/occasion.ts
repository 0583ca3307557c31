/** Tables whose deck is given: the daily deal, a tournament's round, and a deck that is played again. */
import type { DailyDeck, EventRound, TableUpdate, TableView } from '../protocol';

export const DAILY_DECKS = 3;

export const dailyDeckOf = ({ occasion }: TableView): DailyDeck | null => occasion?.daily ?? null;

export const roundOf = ({ occasion }: TableView): EventRound | null => occasion?.event ?? null;

/** The page that a daily deck or a replay was opened from. */
export function originOf({ table: { occasion }, you }: TableUpdate): string | undefined {
  if (!occasion) return undefined;
  if (occasion.replay_of) return `/deal/${occasion.replay_of}${you ? `#${you.seat}-0` : ''}`;
  // The day may have turned during its last deck.
  return occasion.daily?.number === DAILY_DECKS - 1 ? `/daily#${occasion.daily.day}` : '/daily';
}
