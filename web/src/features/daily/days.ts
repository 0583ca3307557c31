/** Days are dates in the site's zone. Read as UTC, they are the same on every device. */
import { language } from '../../i18n';
import { daily as t } from '../../i18n/texts';

const DAY_MS = 86_400_000;

/** `Date` alone would take 31 February for a day in March. */
export const isDay = (text: string): boolean => new Date(text).toJSON()?.slice(0, 10) === text;

export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toJSON().slice(0, 10);

export const dayText = (day: string): string =>
  new Date(day).toLocaleDateString(language.current, { dateStyle: 'long', timeZone: 'UTC' });

export function timeText(seconds: number): string {
  const all = Math.max(1, Math.ceil(seconds / 60));
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  if (hours && minutes) return t.hoursAndMinutes({ hours, minutes });
  return hours ? t.hours({ count: hours }) : t.minutes({ count: minutes });
}
