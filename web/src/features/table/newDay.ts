import type { DailyDeck } from '../../protocol';
import { DAILY_DECKS } from '../../state/occasion';

let latest: DailyDeck | undefined;

/** Given each daily deck that is shown: whether midnight has come in place of the deck that the player expected. */
export function dayTurnedMidway(deck: DailyDeck): boolean {
  const before = latest;
  latest = deck;
  return !!before && before.day < deck.day && before.number + 1 < DAILY_DECKS;
}
