/** A game is asked of the site over a link that has died unnoticed. It starts here instead, and only here. */
import { insist, onMessage, send, session } from '../../net/session.svelte';
import type { ServerMessage, TableUpdate } from '../../protocol';
import { recall, remember } from '../../storage';
import { route } from '../../ui/navigation/router.svelte';
import { offlineTable, type Opening } from './table.svelte';

const DOUBT_AFTER_MS = 1500;
const WANTED_FOR_MS = 15_000;
/** Set while the site may have opened the game too. */
const KEY = 'offline.doubled';

let unanswered: { opening: Opening; at: number } | null = null;
let inspected: string | null = null;
let watching: ReturnType<typeof setTimeout> | undefined;

function forgetTheDouble(): void {
  remember(KEY, null);
  clearTimeout(watching);
  watching = undefined;
}

export function noteAsked(opening: Opening): void {
  forgetTheDouble();
  const asked = (unanswered = { opening, at: performance.now() });
  setTimeout(() => unanswered === asked && insist({ type: 'ping' }), DOUBT_AFTER_MS);
}

/** For when the site is found to be out of reach. */
export function handOver(): void {
  if (unanswered && performance.now() - unanswered.at < WANTED_FOR_MS) {
    remember(KEY, session.player?.id);
    offlineTable.open(unanswered.opening);
  }
  unanswered = null;
}

function isUnplayed({ table, you }: TableUpdate): boolean {
  const deal = table.game?.deal;
  const alone = table.chairs.filter(({ player }) => player).length === 1;
  return alone && !table.occasion && deal?.number === 1 && you?.hand.length === 4 && deal.plays.length < 4;
}

/** Leaving a game before one's first card costs nothing. */
function leaveTheDouble(message: ServerMessage): void {
  if (message.type === 'whereabouts' && recall(KEY) && route.path === '/') {
    inspected = recall(KEY) === session.player?.id && !message.left ? message.table : null;
    if (inspected) {
      forgetTheDouble();
      send({ type: 'watch', table: inspected, key: null });
    } else {
      // The old link's request may be served a moment after the new link's first answers.
      watching ??= setTimeout(forgetTheDouble, WANTED_FOR_MS);
    }
  }
  if (message.type !== 'table' || message.table.id !== inspected) return;
  if (isUnplayed(message)) send({ type: 'leave', table: inspected, occupancy: message.you!.occupancy });
  inspected = null;
  if (route.path === '/') send({ type: 'watch_lobby', page: 0 });
}

onMessage((message) => {
  if (message.type === 'seated' || message.type === 'error') unanswered = null;
  leaveTheDouble(message);
});
