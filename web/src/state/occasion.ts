/** Tables whose deck is given: the daily deal, a tournament's round, and a deck that is played again. */
import type { DailyDeck, EventRound, TableUpdate, TableView } from '../protocol';

export const DAILY_DECKS = 3;

export const dailyDeckOf = ({ occasion }: TableView): DailyDeck | null => occasion?.daily ?? null;

export const roundOf = ({ occasion }: TableView): EventRound | null => occasion?.event ?? null;

/** The page that a daily deck or a replay was opened from. */
export function originOf({ table: { occasion }, you }: TableUpdate): string | undefined {
  if (!occasion) return undefined;
  return occasion.replay_of ? `/deal/${occasion.replay_of}${you ? `#${you.seat}-0` : ''}` : '/daily';
}
