/** The mute and the ban that the reader is under. */
import type { Notice, Sanctioned } from '../protocol';

export interface Term {
  reason: string | null;
  /** It is on the reader's network address, which others may share. */
  network: boolean;
  /** By this device's clock, which unlike `performance` runs on while a phone sleeps. */
  until: number;
}

type Terms = Partial<Pick<Notice, 'reason' | 'seconds' | 'network'>>;

export const RECHECK_MS = 20_000;

export const sanctions = $state<Record<Sanctioned['kind'], Term | null>>({ mute: null, ban: null });

let endWait = () => {};

/** Without `seconds` it is lifted. */
export function noteSanction(
  kind: Sanctioned['kind'],
  { reason = null, seconds, network = false }: Terms = {},
): void {
  sanctions[kind] = seconds ? { reason, network, until: Date.now() + seconds * 1000 } : null;
}

/** A banned page tries the site again when its time is up, and seldom before; in the background, not at all. */
export function banMayBeOver(): Promise<void> {
  const left = (sanctions.ban?.until ?? 0) - Date.now();
  return new Promise((resolve) => {
    endWait = resolve;
    setTimeout(() => document.hidden || resolve(), Math.min(left, RECHECK_MS));
  });
}

export const tryBanAgain = (): void => endWait();

document.addEventListener('visibilitychange', () => document.hidden || tryBanAgain());
