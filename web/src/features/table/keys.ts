/** A key that is meant for the table, and not for a field or the browser. */
export function isForTable({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !(target instanceof HTMLInputElement || ctrlKey || metaKey || altKey);
}

export function isShortcut(event: KeyboardEvent, letter: string): boolean {
  return isForTable(event) && !event.repeat && event.key.toLowerCase() === letter;
}
