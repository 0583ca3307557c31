/** Brings back a screen's scroll and focus. The browser would try before the screen has its content. */
import { focusIsIdle } from './arrival';

const LOADING_MS = 15_000;
/** For a line that comes late above the spot. */
const SETTLING_MS = 1000;
const CONTROLS = 'main a, main button';

export interface Spot {
  top: number;
  /** A control's name, and which it is of those with that name. */
  focus?: [name: string, index: number];
}

let sought: Spot | undefined;
let giveUp = () => {};

const nameOf = (control: Element): string =>
  control.getAttribute('href') ?? control.getAttribute('aria-label') ?? control.textContent ?? '';

const named = (name: string): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => nameOf(control) === name);

export function focusNow(): Spot['focus'] {
  const control = document.activeElement as HTMLElement | null;
  if (control?.matches(CONTROLS)) return [nameOf(control), named(nameOf(control)).indexOf(control)];
}

/** One that the screen is still too short for. */
export const spotSought = (): Spot | undefined => sought;

/** Tries whenever the page's size changes, until the reader moves. Without a spot it only stops trying. */
export function returnToSpot(spot?: Spot): void {
  giveUp();
  if (!spot) return;
  const { top, focus } = (sought = spot);
  const moves = new AbortController();
  const sizes = new ResizeObserver(() => {
    scrollTo(0, top);
    const control = focus && named(focus[0])[focus[1]];
    if (focusIsIdle()) control?.focus({ preventScroll: true });
    if (!sought || Math.abs(scrollY - top) > 1) return;
    sought = undefined;
    clearTimeout(timer);
    timer = setTimeout(giveUp, SETTLING_MS);
  });
  giveUp = () => {
    sought = undefined;
    clearTimeout(timer);
    sizes.disconnect();
    moves.abort();
  };
  let timer = setTimeout(giveUp, LOADING_MS);
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, giveUp, { signal: moves.signal, passive: true });
  sizes.observe(document.body);
}
