/**
 * Asks for the shell's texts and the player, opens the socket and asks for the lobby while the rest of the page is still
 * downloading. It is a script of its own, with what it imports. If anything goes wrong, the session starts from the beginning.
 */
import { download, SHELL_TEXTS, visitorsLanguage } from '../i18n/download';
import type { paths, Player, WatchLobby } from '../protocol';

export interface HeadStart {
  player: Player;
  socket: WebSocket;
  /** The socket's events so far. */
  missed: Event[];
  /** What its address asked to follow. */
  following: string | null;
}

const PATIENCE_MS = 30_000;
const FONTS = ['700 1em Fraunces', '500 1em Manrope'];
const FIRST_PAGE: WatchLobby = { type: 'watch_lobby', page: 0 };

export const TABS_CHANNEL = 'pisti';
export const SOCKET_ADDRESS = `${location.origin.replace('http', 'ws')}/ws`;

const taken = new AbortController();
const otherTabs = new BroadcastChannel(TABS_CHANNEL);
let cookieInDoubt = false;
otherTabs.onmessage = () => (cookieInDoubt = true);

async function begin(): Promise<HeadStart | null> {
  const response = await fetch('/api/session' satisfies keyof paths, {
    method: 'POST',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) return null;
  const player: Player = await response.json();
  const following = location.pathname === '/' && !location.hash ? JSON.stringify(FIRST_PAGE) : null;
  // In the address, since a message would have to wait for the main script to run.
  const socket = new WebSocket(following ? `${SOCKET_ADDRESS}?lobby` : SOCKET_ADDRESS);
  const missed: Event[] = [];
  for (const type of ['open', 'message'])
    socket.addEventListener(type, (event) => missed.push(event), { signal: taken.signal });
  // The scripts are nearly in. Fonts that came after the tables would have them laid out again.
  for (const font of FONTS) document.fonts.load(font, 'Pişti').catch(() => {});
  // The first number takes a slow phone 50 ms to format, and it has nothing else to do now.
  new Intl.NumberFormat(visitorsLanguage()).format(0);
  return { player, socket, missed, following };
}

let begun: Promise<HeadStart | null> | null = null;

export function makeHeadStart(): void {
  begun = begin().catch(() => null);
  download(SHELL_TEXTS, visitorsLanguage()).catch(() => {});
}

/** Only the first call can have it. */
export async function takeHeadStart(): Promise<HeadStart | null> {
  const start = await begun;
  begun = null;
  taken.abort();
  otherTabs.close();
  if (start && !cookieInDoubt && start.socket.readyState <= WebSocket.OPEN) return start;
  start?.socket.close();
  return null;
}
