const SHOWN_MS = 4000;
let timer: ReturnType<typeof setTimeout> | undefined;

export const toasts = $state<{ text: string; top?: number }>({ text: '' });

/** Shows the page's toasts below `top` pixels, and returns the way to undo that. */
export function lowerToasts(top: number): () => void {
  toasts.top = top;
  return () => (toasts.top = undefined);
}

/** Says one line at the top of the screen for a moment, in place of the last one. */
export function toast(text: string): void {
  toasts.text = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toasts.text = ''), SHOWN_MS);
}
