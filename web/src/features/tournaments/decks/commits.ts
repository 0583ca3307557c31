/** The fingerprints that this browser saw while their decks were sealed. What was seen first stands. */
import { isWholeDeck } from '../../../cards/cards';
import type { DeckCommit, OpenDeck } from '../../../protocol';
import { EVENT_COMMITS } from '../../../state/dealNotes';
import { recall, remember } from '../../../storage';
import { hashOf, type Verdict } from '../../fairness/check';

const EVENTS_KEPT = 8;

/** By the deck's number. */
export type Commits = Record<number, string | undefined>;

/** Returns all that is noted of it, which a browser that refuses storage has only from this call. */
export function noteCommits(event: string, decks: DeckCommit[]): Commits {
  const { [event]: earlier, ...others } = recall<Record<string, Commits>>(EVENT_COMMITS) ?? {};
  const sealed = decks.filter(({ open }) => !open).map(({ number, commit }) => [number, commit]);
  const commits = { ...Object.fromEntries(sealed), ...earlier };
  if (sealed.length)
    remember(
      EVENT_COMMITS,
      Object.fromEntries([...Object.entries(others), [event, commits]].slice(-EVENTS_KEPT)),
    );
  return commits;
}

export function checkOpenDeck(
  deck: OpenDeck,
  noted: string | undefined,
): Exclude<Verdict, 'wrong_cards' | 'wrong_claims'> {
  if (!isWholeDeck(deck.deck) || hashOf(deck) !== (noted ?? deck.commit)) return 'wrong_hash';
  return noted ? 'sound' : 'unwitnessed';
}
