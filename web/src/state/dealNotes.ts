/** Where this browser keeps its notes on deals. Forgetting them is in the first load, and taking them is not. */
import { recall, remember } from '../storage';
import type { Seen } from './seen';

type Notes = Record<string, Seen | undefined>;

const KEY = 'seen';
/** Where the fingerprints of tournaments' decks are noted. */
export const EVENT_COMMITS = 'commits';
const DEALS_KEPT = 8;

/** The deal in play is also held here, for a browser that refuses storage. */
let latest: Notes = {};

export const notes = (): Notes => ({ ...recall<Notes>(KEY), ...latest });

export function keepNote(deal: string, seen: Seen): void {
  latest = { [deal]: seen };
  remember(KEY, Object.fromEntries(Object.entries(notes()).slice(-DEALS_KEPT)));
}

export function forgetSeen(): void {
  remember(KEY, (latest = {}));
  remember(EVENT_COMMITS, {});
}
