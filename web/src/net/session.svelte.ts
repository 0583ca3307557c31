import ReconnectingWebSocket from 'partysocket/ws';
import type { Backend, ClientMessage, ErrorCode, Player, ServerMessage, Site } from '../protocol';
import type { Watch, WatchLobby } from '../protocol';
import { api, ApiError } from './api';

const PING_AFTER_MS = 3000;
const PONG_WITHIN_MS = 4000;
const URGENT_PONG_WITHIN_MS = 1500;

class Session {
  player = $state.raw<Player | null>(null);
  site = $state.raw<Site | null>(null);
  link = $state<'opening' | 'open' | 'lost'>('opening');
  /** Why the site would not let this browser in. */
  refusal = $state<ErrorCode | null>(null);
  down = $state.raw<Backend[]>([]);
}

export const session = new Session();

let listeners: ((message: ServerMessage) => void)[] = [];
let followed: Watch | WatchLobby | null = null;
let hasCookie = false;
let silence: ReturnType<typeof setTimeout> | undefined;
let pongDue = Infinity;

async function address(): Promise<string> {
  if (!hasCookie) {
    try {
      session.player = await api.session();
      hasCookie = true;
    } catch (error) {
      session.link = 'lost';
      if (error instanceof ApiError && error.code !== 'unavailable') session.refusal = error.code;
      throw error;
    }
  }
  return `${location.origin.replace('http', 'ws')}/ws`;
}

const socket = new ReconnectingWebSocket(address, null, {
  // Spread out, so that a restarted gateway is not met by everyone at once.
  minReconnectionDelay: 300 + Math.random() * 400,
  maxReconnectionDelay: 3000,
  maxEnqueuedMessages: 0,
});

/** False if there is no link; nothing is queued, since a late click is worse than a lost one. */
export function send(message: ClientMessage): boolean {
  return session.link === 'open' && socket.send(JSON.stringify(message));
}

/** Follows a table or a page of the lobby, now and after every reconnect. */
export function follow(subject: Watch | WatchLobby): void {
  followed = subject;
  send(subject);
}

export function onMessage(listener: (message: ServerMessage) => void): () => void {
  listeners = [...listeners, listener];
  return () => (listeners = listeners.filter((other) => other !== listener));
}

/** Opens a new socket: needed after the cookie's player has changed. */
export function reconnect(): void {
  socket.reconnect();
}

/** Repeats a message that a clock is running against, and gives a dead link up sooner. */
export function insist(message: ClientMessage): void {
  probe(URGENT_PONG_WITHIN_MS);
  send(message);
}

function probe(withinMs = PONG_WITHIN_MS): void {
  const due = performance.now() + withinMs;
  // A further ping never extends the wait for an earlier one.
  if (!send({ type: 'ping' }) || due >= pongDue) return;
  stopWaiting();
  pongDue = due;
  silence = setTimeout(reconnect, withinMs);
}

function stopWaiting(): void {
  clearTimeout(silence);
  pongDue = Infinity;
}

function enter(player: Player, site: Site): void {
  if (session.site && session.site.build !== site.build) return location.reload();
  session.player = player;
  session.site = site;
  if (session.link === 'open') return;
  session.link = 'open';
  session.refusal = null;
  session.down = [];
  if (followed) send(followed);
}

socket.onmessage = (event) => {
  const message: ServerMessage = JSON.parse(event.data);
  stopWaiting();
  silence = setTimeout(probe, PING_AFTER_MS);
  if (message.type === 'welcome') enter(message.player, message.site);
  if (message.type === 'status') session.down = message.down;
  if (message.type === 'error' && session.link !== 'open') {
    if (message.code === 'no_session') hasCookie = false;
    session.refusal = message.code;
    return;
  }
  for (const listener of listeners) listener(message);
};

// A link can go silent before the welcome, too.
socket.onopen = () => (silence = setTimeout(reconnect, PONG_WITHIN_MS));

socket.onclose = () => {
  stopWaiting();
  session.link = 'lost';
};

// A phone that wakes up may hold a socket that died long ago.
document.addEventListener('visibilitychange', () => document.hidden || probe());
