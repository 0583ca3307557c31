const MOST_LINES = 8;
let count = 0;
let lastUrgent = '';

interface Line {
  id: number;
  text: string;
}

/** Each line is a new element, so that the same words are said again. */
export const announcements = $state({ lines: [] as Line[], urgent: [] as Line[] });

/** Has screen readers say this, after whatever they are saying. */
export function announce(text: string): void {
  announcements.lines = [...announcements.lines.slice(1 - MOST_LINES), { id: count++, text }];
}

/** Has them say this at once. With no text, it only takes the last one off the page. */
export function interrupt(text = ''): void {
  // Some screen readers skip a region whose text is as it was.
  lastUrgent = text === lastUrgent ? `${text}\u00a0` : text;
  announcements.urgent = text ? [{ id: count++, text: lastUrgent }] : [];
}

/** They stay in the page, where a screen reader would find them under the next screen. */
export function forgetAnnouncements(): void {
  announcements.lines = [];
  interrupt();
}
