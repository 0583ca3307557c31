/** The stack of sheets and dialogs over the page. Back closes the top one, and keys go only to it. */

export interface Layer {
  id: string;
  /** It makes all beneath it inert. The chat on a phone does not: the cards can still be pressed. */
  modal: boolean;
  /** Asks its owner to take it away. */
  close: () => void;
}

let layers = $state.raw<Layer[]>([]);
/** The same, outside Svelte: a teardown reads state as it was before, which would bring a closed layer back. */
let stack: Layer[] = [];

/** Returns the way to take the layer off again. */
export function coverPage(layer: Layer): () => void {
  layers = stack = layer.modal ? [...stack, layer] : [layer, ...stack];
  return () => (layers = stack = stack.filter((other) => other !== layer));
}

export const layerCount = (): number => layers.length;

/** The layer that gets the keys, or 'page'. */
export const topLayer = (): string => layers.at(-1)?.id ?? 'page';

/** The dialog that makes everything else inert, or 'page'. */
export const topModal = (): string => layers.findLast((layer) => layer.modal)?.id ?? 'page';

/** Closes all but the lowest `kept`, from the top down. */
export function closeLayers(kept = 0): void {
  for (const layer of layers.slice(kept).reverse()) layer.close();
}

/** Wraps a listener on the window, so that it hears keys only while its layer is on top. */
export function keysOf(layer: string, listener: (event: KeyboardEvent) => void) {
  return (event: KeyboardEvent): void => {
    if (topLayer() === layer) listener(event);
  };
}
