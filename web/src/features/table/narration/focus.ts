import { on } from 'svelte/events';
import { focusIsIdle } from '../../../ui/navigation/arrival';
import { topLayer } from '../../../ui/navigation/layers.svelte';

/**
 * An attachment for where the focus rests during a deal. It takes the focus at the start, and whenever whatever
 * had it has gone, as a played card does. A reader who moves the focus away themselves is left alone.
 */
export function restingPlace(element: HTMLElement): () => void {
  let placed = false;
  let last: Element | null = null;

  function rest(): void {
    if (topLayer() !== 'page' || document.activeElement?.closest('.chat')) return;
    const lost = last?.matches(':disabled') || (!last?.isConnected && focusIsIdle());
    if (!placed || lost) element.focus({ preventScroll: true });
    placed = true;
  }

  const stopNoting = on(document, 'focusin', () => (last = document.activeElement));
  const changes = new MutationObserver(rest);
  changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
  rest();
  return () => {
    stopNoting();
    changes.disconnect();
  };
}
