/** This browser's tabs share one cookie, so each tells the others what it does to it. */
import type { Player } from '../protocol';
import { TABS_CHANNEL } from './headStart';

/** `account` is whatever else is done to one, such as signing in or changing the password. */
export type Change = 'delete' | 'sign_out' | 'account';
export type Ending = 'deleted' | 'signed_out';

/** What a `no_session` says of its cause. */
export const endingOf = ({ reason }: { reason: string | null }): Ending | null =>
  reason === 'deleted' || reason === 'signed_out' ? reason : null;

export type TabNews =
  | { type: 'cookie'; player: Player; returned?: boolean; renewed?: boolean }
  | { type: 'changing'; id: string | undefined; change: Change }
  | { type: 'ended'; id: string; ending: Ending | null; successor: Player | null }
  | { type: 'over' };

/** The tab that makes a change may be closed before it can say how that went, so it repeats itself. */
const REPEAT_MS = 2000;
const LONGEST_SILENCE_MS = 5000;

// Unlike Web Locks, this works on a plain-HTTP address.
const channel = new BroadcastChannel(TABS_CHANNEL);
const listeners: ((news: TabNews) => void)[] = [];
let changing: Promise<void> | undefined;
let release = () => {};
let silence: ReturnType<typeof setTimeout> | undefined;

function endChange(): void {
  clearTimeout(silence);
  changing = undefined;
  release();
}

function hear(news: TabNews): void {
  if (news.type === 'over') endChange();
  if (news.type === 'changing') {
    changing ??= new Promise((resolve) => (release = resolve));
    clearTimeout(silence);
    silence = setTimeout(endChange, LONGEST_SILENCE_MS);
  }
  for (const listener of listeners) listener(news);
}

channel.onmessage = (event) => hear(event.data);

/** This tab hears it too. */
export function tellTabs(news: TabNews): void {
  channel.postMessage(news);
  hear(news);
}

export function onTabNews(listener: (news: TabNews) => void): void {
  listeners.push(listener);
}

/** Holds back every tab's later requests until `begun` is over. */
export async function holdTabs<T>(id: string | undefined, change: Change, begun: Promise<T>): Promise<T> {
  const tell = () => tellTabs({ type: 'changing', id, change });
  const repeating = setInterval(tell, REPEAT_MS);
  tell();
  try {
    return await begun;
  } finally {
    clearInterval(repeating);
    tellTabs({ type: 'over' });
  }
}

/** A change voids the cookie before its answer brings the next. A request sent meanwhile would race it. */
export const changeOver = (): Promise<void> | undefined => changing;
