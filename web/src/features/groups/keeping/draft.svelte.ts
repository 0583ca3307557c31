/** What a keeper has changed and not saved. It outlasts a fold that is shut, and the question whether to discard it. */
import type { Group, Setup } from '../../../protocol';

interface Words {
  name?: string;
  notice?: string;
}

export class Draft {
  /** Only what was typed is sent: the rest would undo another keeper's change, and take their words as one's own. */
  typed = $state<Words>({});
  setup: Setup;
  private savedSetup: Setup;

  constructor(setup: Setup) {
    this.setup = $state(structuredClone(setup));
    this.savedSetup = $state.raw(setup);
  }

  type(words: Words): void {
    Object.assign(this.typed, words);
  }

  /** What was typed while it was being saved stays. */
  noteSaved({ name, notice }: Words): void {
    if (this.typed.name === name && this.typed.notice === notice) this.typed = {};
  }

  noteSetupSaved(setup: Setup): void {
    this.savedSetup = setup;
  }

  differsFrom({ name, notice }: Group): boolean {
    const text = notice?.text ?? '';
    return (
      (this.typed.name ?? name) !== name ||
      (this.typed.notice ?? text) !== text ||
      JSON.stringify(this.setup) !== JSON.stringify(this.savedSetup)
    );
  }
}
