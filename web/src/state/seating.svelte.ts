/** The player's latest request for a seat, from the press to its answer. */
import type { ClientMessage, ServerMessage } from '../protocol';

const TYPES = [
  'sit',
  'open',
  'play_now',
  'learn',
  'play_daily',
  'play_ladder',
  'replay_deck',
  'sit_with_group',
] as const;
export type SeatRequest = Extract<ClientMessage, { type: (typeof TYPES)[number] }>;

const DOUBLE_PRESS_MS = 2000;

let unanswered: { request: SeatRequest; at: number } | null = null;

export const seating = $state({
  /** Since the page loaded, so the table's screen will be needed. */
  everAsked: false,
  /** Refused because the player is in a game elsewhere, so they are asked which they want. */
  blocked: null as SeatRequest | null,
  /** What has become of the latest request, if it was for a daily deck and has not seated them. */
  dailyDeck: null as 'awaited' | 'unavailable' | null,
  /** The latest request is for a match on the ladder, and has no answer yet. */
  ladder: false,
});

const asksForSeat = (type: string | null) => TYPES.some((each) => each === type);
export const isSeatRequest = (message: ClientMessage): message is SeatRequest => asksForSeat(message.type);

export function isDoublePress(request: SeatRequest): boolean {
  if (!unanswered || performance.now() - unanswered.at > DOUBLE_PRESS_MS) return false;
  return JSON.stringify(request) === JSON.stringify(unanswered.request);
}

export const awaitsDailyDeck = (): boolean => seating.dailyDeck === 'awaited';

/** The player is going from a result straight to the next game of a series, and its table will close. */
export const movesOn = (): boolean => awaitsDailyDeck() || seating.ladder;

export function noteRequest(request: SeatRequest): void {
  seating.everAsked = true;
  unanswered = { request, at: performance.now() };
  seating.dailyDeck = request.type === 'play_daily' ? 'awaited' : null;
  seating.ladder = request.type === 'play_ladder';
}

export function noteAnswer(message: ServerMessage): void {
  const refused = message.type === 'error' && asksForSeat(message.about);
  if (refused && message.code === 'already_playing' && unanswered) seating.blocked = unanswered.request;
  if (message.type === 'seated') seating.blocked = null;
  if (!refused && message.type !== 'seated' && message.type !== 'welcome') return;
  unanswered = null;
  seating.ladder = false;
  const unavailable = refused && message.about === 'play_daily' && message.code === 'unavailable';
  seating.dailyDeck = unavailable ? 'unavailable' : null;
}
