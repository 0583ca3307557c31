import { type Component, mount, unmount } from 'svelte';

/** Shows a sheet apart from any screen, since the screen may change and what it holds comes only once. */
export function showApart<Props extends object>(
  sheet: Component<Props & { onclose: () => void }>,
  props: Props,
): void {
  const shown: object = mount(sheet, {
    target: document.body,
    props: { ...props, onclose: () => void unmount(shown) },
  });
}
