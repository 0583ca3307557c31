import { keysOf } from '../../ui/navigation/layers.svelte';

/** A listener for the window that hears plain presses. A held Enter would answer question after question. */
export function presses(listener: (key: string) => void): (event: KeyboardEvent) => void {
  return keysOf('page', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!event.repeat) listener(event.key);
    else if (event.key === 'Enter') event.preventDefault();
  });
}

/** An attachment for what takes the place of the control that was just pressed. */
export const takeFocus = (element: HTMLElement): void => element.focus({ preventScroll: true });
