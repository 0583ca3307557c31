import { on } from 'svelte/events';
import { focusIsIdle } from '../../../ui/navigation/arrival';
import { topLayer } from '../../../ui/navigation/layers.svelte';

/** Orca takes a focus that comes together with a new screen in silence, and goes on keeping the keys. */
export const SETTLING_MS = 100;

/**
 * An attachment for where the focus rests during a deal. It takes the focus at the start, and whenever whatever
 * had it has gone, as a played card does. A reader who moves the focus away themselves is left alone.
 */
export function restingPlace(element: HTMLElement): () => void {
  const atStart = document.activeElement;
  let last: Element | null = null;
  let placed = false;

  function rest(): void {
    const now = document.activeElement;
    if (topLayer() !== 'page' || now?.closest('.chat')) return;
    const lost = last?.matches(':disabled') || (!last?.isConnected && focusIsIdle());
    if (placed ? lost : focusIsIdle() || now === atStart) element.focus({ preventScroll: true });
    placed = true;
  }

  const stopNoting = on(document, 'focusin', () => (last = document.activeElement));
  const changes = new MutationObserver(rest);
  const start = setTimeout(() => {
    changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
    rest();
  }, SETTLING_MS);
  return () => {
    clearTimeout(start);
    stopNoting();
    changes.disconnect();
  };
}
