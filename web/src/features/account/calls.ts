/** The requests of an account. Every tab follows what they do. */
import { mount, unmount } from 'svelte';
import { request } from '../../net/api';
import { session } from '../../net/session.svelte';
import { holdTabs, tellTabs } from '../../net/tabs';
import type { Me, NewRecoveryCode, Player } from '../../protocol';
import RecoveryCode from './RecoveryCode.svelte';

/** Longer than the site lets a password wait its turn. */
const PATIENCE_SECONDS = 45;

function admit(method: string, path: string, body: object, returned = false): Promise<NewRecoveryCode> {
  const admitted = request<NewRecoveryCode>(method, path, body, PATIENCE_SECONDS).then((answer) => {
    // The recovery code is for this tab alone.
    const { id, name, portrait, verified, engine } = answer;
    const player: Player = { id, name, portrait, verified, engine };
    tellTabs({ type: 'cookie', player, returned, renewed: true });
    return answer;
  });
  return holdTabs(session.player?.id, 'account', admitted);
}

/** Apart from any screen, since the screen may have changed by now and the code comes only once. */
function showCode({ id, recovery_code: code }: NewRecoveryCode, username: string): void {
  const props = { player: id, username, code, onclose: () => void unmount(shown) };
  const shown: object = mount(RecoveryCode, { target: document.body, props });
}

export async function signUp(username: string, password: string): Promise<void> {
  const answer = await admit('POST', '/account', { username, password });
  showCode(answer, answer.name);
}

export async function signIn(username: string, password: string): Promise<void> {
  await admit('POST', '/sign-in', { username, password }, true);
}

export async function recover(username: string, code: string, password: string): Promise<void> {
  const answer = await admit('POST', '/account/recover', { username, code, password });
  showCode(answer, answer.verified ? answer.name : username.trim());
}

export async function changePassword(password: string, replacement: string): Promise<void> {
  await admit('PUT', '/account/password', { password, new_password: replacement });
}

export async function replaceCode(username: string, password: string): Promise<void> {
  showCode(await admit('POST', '/account/recovery-code', { password }), username);
}

export const settleGuest = (bring: boolean): Promise<Me> =>
  holdTabs(session.player?.id, 'account', request<Me>(bring ? 'POST' : 'DELETE', '/account/guest'));
