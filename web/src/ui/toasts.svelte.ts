const SHOWN_MS = 4000;
let timer: ReturnType<typeof setTimeout> | undefined;

export const toasts = $state({ text: '' });

/** Says one line at the top of the screen for a moment, in place of the last one. */
export function toast(text: string): void {
  toasts.text = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toasts.text = ''), SHOWN_MS);
}
