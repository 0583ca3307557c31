/** Sends finished games to the site, which stores each once however often it comes. */
import { offline as t } from '../../i18n/texts';
import { call, isRefusal } from '../../net/api';
import { mayPass, retryMs } from '../../net/later';
import { outdate } from '../../net/read.svelte';
import { session } from '../../net/session.svelte';
import { toast } from '../../ui/toasts.svelte';
import { games } from './games.svelte';

/** Those that the site has refused during this visit. */
const refused = new Set<string>();
let failures = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

async function sendAll(): Promise<void> {
  await games.read();
  for (const { game, refused: before } of games.unsent) {
    // Another player's game is offered too, since they may have been brought along to this account.
    const name = `${session.player?.id} ${game.id}`;
    if (refused.has(name)) continue;
    try {
      await call('POST /api/me/games', { body: game });
    } catch (error) {
      if (mayPass(error) || isRefusal(error, 'banned')) throw error;
      refused.add(name);
      if (before || game.player !== session.player?.id || isRefusal(error, 'not_seated')) continue;
      await games.refused(game);
      toast(t.refusedNow);
      continue;
    }
    await games.sent(game);
    void outdate('/api/me/games');
  }
}

/** It tries again after a failure, for as long as the site `answers`. */
export async function upload(answers: () => boolean): Promise<void> {
  clearTimeout(timer);
  if (!answers()) return;
  try {
    await navigator.locks.request('pisti-uploads', sendAll);
    failures = 0;
  } catch (error) {
    timer = setTimeout(() => upload(answers), retryMs(error, failures++));
  }
}
