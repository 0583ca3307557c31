/** The requests of an account. Every tab follows what they do. */
import { call } from '../../net/api';
import { PASSWORD_SECONDS } from '../../net/identity';
import { session } from '../../net/session.svelte';
import { holdTabs, tellTabs } from '../../net/tabs';
import type { Me, NewRecoveryCode, Player } from '../../protocol';
import { showApart } from './apart';
import RecoveryCode from './RecoveryCode.svelte';

function admit<Answer extends Player>(request: Promise<Answer>, returned = false): Promise<Answer> {
  const admitted = request.then((answer) => {
    // The recovery code is for this tab alone.
    const { id, name, portrait, verified, engine } = answer;
    const player: Player = { id, name, portrait, verified, engine };
    tellTabs({ type: 'cookie', player, returned, renewed: true });
    return answer;
  });
  return holdTabs(session.player?.id, 'account', admitted);
}

function showCode({ id, recovery_code: code }: NewRecoveryCode, username: string): void {
  showApart(RecoveryCode, { player: id, username, code });
}

export async function signUp(username: string, password: string): Promise<void> {
  const answer = await admit(call('POST /api/account', { body: { username, password } }, PASSWORD_SECONDS));
  showCode(answer, answer.name);
}

export async function signIn(username: string, password: string): Promise<void> {
  await admit(call('POST /api/sign-in', { body: { username, password } }, PASSWORD_SECONDS), true);
}

export async function recover(username: string, code: string, password: string): Promise<void> {
  const body = { username, code, password };
  const answer = await admit(call('POST /api/account/recover', { body }, PASSWORD_SECONDS));
  showCode(answer, answer.verified ? answer.name : username.trim());
}

export async function changePassword(password: string, replacement: string): Promise<void> {
  const body = { password, new_password: replacement };
  await admit(call('PUT /api/account/password', { body }, PASSWORD_SECONDS));
}

export async function replaceCode(username: string, password: string): Promise<void> {
  const request = call('POST /api/account/recovery-code', { body: { password } }, PASSWORD_SECONDS);
  showCode(await admit(request), username);
}

export const settleGuest = (bring: boolean): Promise<Me> =>
  holdTabs(
    session.player?.id,
    'account',
    call(bring ? 'POST /api/account/guest' : 'DELETE /api/account/guest'),
  );
