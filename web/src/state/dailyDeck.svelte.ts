import { request } from '../net/api';
import type { Daily } from '../protocol';

/** Whether the reader is at a daily deck. A seat's reminder does not say, and leaving one costs more than any other game. */
export function deckUnderway(): { now: boolean } {
  const underway = $state({ now: false });
  request<Daily>('GET', '/daily').then(
    ({ decks }) => (underway.now = decks.some((deck) => deck.state === 'started')),
    () => {},
  );
  return underway;
}
