import { errorText } from '../../../net/errors';
import { toast } from '../../../ui/toasts.svelte';

/** One request at a time, so that a double press acts once. A refusal is shown as a toast. */
export class Errand {
  busy = $state(false);

  async run(task: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await task();
    } catch (error) {
      toast(errorText(error));
    }
    this.busy = false;
  }
}
