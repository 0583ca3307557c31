/**
 * A row of buttons that has keys of its own takes the role `toolbar`. NVDA keeps letters, digits and arrows for
 * reading the page, but passes them on while the focus is in one.
 */

/** Moves the focus along the toolbar's buttons, or into it. False if the key is no arrow. */
export function stepAlong(toolbar: HTMLElement, key: string): boolean {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step) return false;
  const buttons = [...toolbar.querySelectorAll('button')];
  const now = buttons.findIndex((button) => button === document.activeElement);
  buttons.at(now < 0 ? 0 : (now + step) % buttons.length)?.focus();
  return true;
}
