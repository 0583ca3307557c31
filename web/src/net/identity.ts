/** The requests that change who this browser is. */
import type { NewName, Player, Proof } from '../protocol';
import { api, ApiError } from './api';
import { type Ending, endingOf, holdTabs, tellTabs } from './tabs';

export async function changeProfile(changes: Partial<NewName>): Promise<void> {
  tellTabs({ type: 'cookie', player: await api.changeProfile(changes) });
}

export async function adopt(code: string): Promise<void> {
  tellTabs({ type: 'cookie', player: await api.adopt(code), returned: true });
}

async function end(id: string, ending: Ending, successor: Promise<Player>): Promise<void> {
  try {
    tellTabs({ type: 'ended', id, ending, successor: await successor });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'no_session')) throw error;
    // An earlier try went through, or else the device was signed out before it could delete anything.
    tellTabs({ type: 'ended', id, ending: endingOf(error), successor: null });
  }
}

/** If it throws `unavailable`, the player may or may not be deleted, and it can be tried again. */
export const deletePlayer = (id: string, proof: Partial<Proof>): Promise<void> =>
  holdTabs(id, 'delete', end(id, 'deleted', api.deleteMe(proof)));

export const signOut = (id: string): Promise<void> =>
  holdTabs(id, 'sign_out', end(id, 'signed_out', api.signOut()));
