/** Mounts a component with real props, for the length of a test. The test's file needs happy-dom. */
import { type Component, createRawSnippet, flushSync, mount, unmount } from 'svelte';
import { onTestFinished } from 'vitest';
import { setBanners } from '../src/ui/banners';

export const NOTHING = createRawSnippet(() => ({ render: () => '<span></span>' }));

export function show<Props extends object>(component: Component<Props>, props: Props): HTMLElement {
  // happy-dom has no fonts to load.
  if (!document.fonts) Object.assign(document, { fonts: new EventTarget() });
  const target = document.body.appendChild(document.createElement('div'));
  const inTheApp: Component<Props> = (...parts) => (setBanners(NOTHING), component(...parts));
  const shown = mount(inTheApp, { target, props });
  flushSync();
  onTestFinished(() => unmount(shown).then(() => target.remove()));
  return target;
}

export function press(button: Element | null): void {
  (button as HTMLElement).click();
  flushSync();
}

/** What each match says, with its white space as a reader sees it. */
export const textsOf = (within: Element, selector: string): string[] =>
  [...within.querySelectorAll(selector)].map((each) => each.textContent.replace(/\s+/g, ' ').trim());
