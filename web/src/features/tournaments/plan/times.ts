/** A tournament's start, between the browser's clock and the site's milliseconds. */
import { language } from '../../../i18n';

const MINUTE_MS = 60_000;
const HALF_HOUR_MS = 30 * MINUTE_MS;

/** As a `datetime-local` field holds it. */
export const wallClock = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

export const soon = (): number => (Math.ceil(Date.now() / HALF_HOUR_MS) + 1) * HALF_HOUR_MS;

/** The first time after that one, and after now, that has its weekday and its hour on the wall. */
export function weekAfter(start: number, now = Date.now()): number {
  const next = new Date(start);
  do next.setDate(next.getDate() + 7);
  while (next.getTime() <= now);
  return next.getTime();
}

/** A series keeps its hour in this zone. */
export const ownZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone || 'UTC';

/** With its weekday, by which people plan an evening. */
export const startText = (at: number): string =>
  new Date(at).toLocaleString(language.current, {
    weekday: 'long',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
