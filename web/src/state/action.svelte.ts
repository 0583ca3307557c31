/** The one way to act on the site over HTTP. */
import { errorText, type OwnWords } from '../net/errors';
import { type Beginning, outdate } from '../net/read.svelte';
import { toast } from '../ui/toasts.svelte';

interface Options {
  /** What is read again afterwards. */
  changes?: Beginning[];
  /** What some refusals mean for this act in particular. */
  words?: (error: unknown) => OwnWords;
  /** The component that makes this shows `problem` itself. Otherwise, and once it has gone, a refusal is a toast. */
  inPlace?: boolean;
}

export class Action {
  /** The last refusal in words, for one that is `inPlace`. */
  problem = $state('');
  /** The component of one that is `inPlace` has not gone. */
  onShow = false;

  #running = $state.raw<unknown[]>([]);

  constructor(private readonly options: Options = {}) {
    if (!options.inPlace) return;
    this.onShow = true;
    $effect(() => () => (this.onShow = false));
  }

  get busy(): boolean {
    return this.#running.length > 0;
  }

  /** Whether `task` was done. While one is under way, another with the same `about` is a double press, and is not. */
  async run(task: () => Promise<unknown>, about?: unknown): Promise<boolean> {
    if (this.#running.includes(about)) return false;
    const { changes = [], words } = this.options;
    this.#running = [...this.#running, about];
    this.problem = '';
    try {
      await task();
      await outdate(...changes);
      return true;
    } catch (error) {
      const text = errorText(error, words?.(error));
      if (this.onShow) this.problem = text;
      else toast(text);
      // Even a request that failed may have gone through.
      void outdate(...changes);
      return false;
    } finally {
      this.#running = this.#running.filter((other) => other !== about);
    }
  }
}
