import { untrack } from 'svelte';

let dialogs = $state.raw<string[]>([]);

/** The dialog that makes everything else inert, or 'page'. */
export function topLayer(): string {
  return dialogs.at(-1) ?? 'page';
}

export function coverPage(dialog: string): () => void {
  dialogs = [...untrack(() => dialogs), dialog];
  return () => (dialogs = dialogs.filter((other) => other !== dialog));
}
