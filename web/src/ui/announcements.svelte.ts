let count = 0;

export const announcements = $state({ lines: [] as { id: number; text: string }[] });

/** Has screen readers say this, after whatever they are saying. */
export function announce(text: string): void {
  announcements.lines = [...announcements.lines.slice(-7), { id: count++, text }];
}

/** They stay in the page, where a screen reader would find them under the next screen. */
export function forgetAnnouncements(): void {
  announcements.lines = [];
}
