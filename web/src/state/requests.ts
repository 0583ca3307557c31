import { errors, lobby as t } from '../i18n/texts';
import { refusalText } from '../net/errors';
import { send } from '../net/session.svelte';
import type { ClientMessage, ServerMessage } from '../protocol';
import { navigate, route } from '../ui/navigation/router.svelte';
import { toast } from '../ui/toasts.svelte';
import { isDoublePress, isSeatRequest, movesOn, noteAnswer, noteRequest, seating } from './seating.svelte';

/** Refusals of these are handled by whoever sent them, or answer nothing that the player did. */
const NOT_TOASTED = [
  'watch',
  'watch_event',
  'watch_lobby',
  'watch_seat',
  'unwatch',
  'say',
  'play',
  'answer',
  'pause',
  'pace',
  'coach',
  'ping',
];

/** Sends what the player asked for, or tells them that it cannot be sent. */
export function ask(message: ClientMessage): boolean {
  if (isSeatRequest(message) && isDoublePress(message)) return true;
  const sent = send(message);
  if (!sent) toast(errors.codes.unavailable);
  else if (isSeatRequest(message)) noteRequest(message);
  return sent;
}

/** Play now has moved the player. Someone who is reading another page is called by their seat's reminder. */
function moveOn(from: string, to: string): void {
  if (route.path !== `/t/${from}`) return;
  navigate(`/t/${to}`, { replace: true });
  toast(t.moved);
}

/** Answers that mean the same on every screen. */
export function onAnswer(message: ServerMessage): void {
  // The last game's table closes, so Back must not lead there.
  const replace = movesOn() && route.path.startsWith('/t/');
  noteAnswer(message);
  if (message.type === 'seated') {
    if (message.moved_from) moveOn(message.moved_from, message.table);
    else if (route.path !== `/t/${message.table}`) navigate(`/t/${message.table}`, { replace });
  }
  if (message.type !== 'error' || NOT_TOASTED.includes(message.about ?? '')) return;
  // The table asks again by itself.
  if (message.about === 'hint' && message.seconds) return;
  if (message.code !== 'already_playing' || !seating.blocked) toast(refusalText(message));
}
