import { language } from '../../../i18n';
import { seasons as t } from '../../../i18n/texts';
import type { Season, SeasonLine } from '../../../protocol';

/** In the group's zone, so that all its members give an evening the same date. */
export function dayText(at: number, timeZone: string, year?: 'numeric'): string {
  const thisYear = new Date(at).getFullYear() === new Date().getFullYear();
  const parts = { day: 'numeric', month: 'short', year: thisYear ? year : 'numeric' } as const;
  try {
    return new Date(at).toLocaleDateString(language.current, { ...parts, timeZone });
  } catch {
    // An older browser does not know a newer zone.
    return new Date(at).toLocaleDateString(language.current, parts);
  }
}

/** A missed evening is a dash, and one that was played but is dropped stands in brackets. */
export function pointsText({ points, dropped }: SeasonLine, evening: number): string {
  if (!points[evening]) return '–';
  return evening === dropped ? `(${points[evening]})` : `${points[evening]}`;
}

/** "After 3 evenings", or when it ended. */
export function stageText({ evenings, ended }: Season, zone: string): string {
  const count = evenings.length;
  return ended === null ? t.after({ count }) : t.ended({ count, date: dayText(ended, zone, 'numeric') });
}
