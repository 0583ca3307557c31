/** The requests that change who this browser is. */
import type { NewName, Player, Proof } from '../protocol';
import { call, isRefusal } from './api';
import { type Ending, endingOf, holdTabs, tellTabs } from './tabs';

/** Longer than the site lets a password wait its turn. */
export const PASSWORD_SECONDS = 45;

export async function changeProfile(body: NewName): Promise<void> {
  tellTabs({ type: 'cookie', player: await call('PUT /api/me', { body }) });
}

export async function adopt(code: string): Promise<void> {
  tellTabs({ type: 'cookie', player: await call('POST /api/me/adopt', { body: { code } }), returned: true });
}

async function end(id: string, ending: Ending, successor: Promise<Player>): Promise<void> {
  try {
    tellTabs({ type: 'ended', id, ending, successor: await successor });
  } catch (error) {
    if (!isRefusal(error, 'no_session')) throw error;
    // An earlier try went through, or else the device was signed out before it could delete anything.
    tellTabs({ type: 'ended', id, ending: endingOf(error), successor: null });
  }
}

/** If it throws `unavailable`, the player may or may not be deleted, and it can be tried again. */
export const deletePlayer = (id: string, body: Proof): Promise<void> =>
  holdTabs(id, 'delete', end(id, 'deleted', call('DELETE /api/me', { body }, PASSWORD_SECONDS)));

export const signOut = (id: string): Promise<void> =>
  holdTabs(id, 'sign_out', end(id, 'signed_out', call('POST /api/sign-out')));
