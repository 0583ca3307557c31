/** Calls a player to their table. */
import { notifications, vibrate } from './alerts.svelte';
import type { Sound } from './sound/effects';

/** The sounds are not part of the first load, but come with the table's files just after it. */
export function ring(sound: Sound): void {
  import('./sound/sounds.svelte').then(({ playSound }) => playSound(sound)).catch(() => {});
}

export function callToTurn(): void {
  ring('turn');
  vibrate();
}

/** Someone has sat down, or the game has started. */
export function callToTable(table: string, news: string): void {
  ring('arrival');
  if (document.hidden) void notifications.show(news, `/t/${table}`);
}
