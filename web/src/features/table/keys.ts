/** A key that is meant for the table, and not for a field or the browser. */
export function isForTable({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !(target instanceof HTMLInputElement || ctrlKey || metaKey || altKey);
}

/** By the letter typed and not the key's place, which differs on a Turkish F keyboard. */
export function isShortcut(event: KeyboardEvent, letter: string): boolean {
  return isForTable(event) && !event.repeat && event.key.toLowerCase() === letter.toLowerCase();
}
