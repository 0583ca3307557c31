/** No page loads when the screen changes, so only the focus can tell a screen reader where it is. */
import { topModal } from './layers.svelte';

/** Nothing has the focus, or only the heading that was given it on arrival. */
export const focusIsIdle = (): boolean => !!document.activeElement?.matches('body, h1');

/** Gives each new screen's heading the focus, unless the screen has placed it. Returns the way to stop. */
export function focusHeadings(): () => void {
  let heading: HTMLElement | null = null;
  const changes = new MutationObserver(() => {
    if (heading?.isConnected || topModal() !== 'page') return;
    heading = document.querySelector('h1');
    if (!heading || !focusIsIdle()) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  });
  changes.observe(document.body, { childList: true, subtree: true });
  return () => changes.disconnect();
}
