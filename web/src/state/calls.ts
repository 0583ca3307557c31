/** Calls a player to their table. */
import { notifications, vibrate } from './alerts.svelte';
import { playSound } from './sound/sounds.svelte';

export function callToTurn(): void {
  playSound('turn');
  vibrate();
}

/** Someone has sat down, or the game has started. */
export function callToTable(table: string, news: string): void {
  playSound('arrival');
  if (document.hidden) void notifications.show(news, `/t/${table}`);
}
