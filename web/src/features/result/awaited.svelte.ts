import { ApiError } from '../../net/api';
import { comeLaterMs } from '../../net/later';
import { isUnstored, onceStored } from '../review/fetch';

const LATE_MS = 3000;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [2000, 30_000];

const mayPass = (error: unknown) =>
  isUnstored(error) || (error instanceof ApiError && ['unavailable', 'too_fast'].includes(error.code));

/** A figure that the site works out after a deal. It is asked for until it comes, or its component goes. */
export function awaited<T>(ask: () => Promise<T>): { readonly value?: T; readonly late: boolean } {
  const figure = $state<{ value?: T; late: boolean }>({ late: false });
  let wanted = true;

  async function attempt(pause: number): Promise<void> {
    if (!wanted) return;
    try {
      figure.value = await onceStored(ask);
    } catch (error) {
      figure.late = true;
      if (mayPass(error)) setTimeout(attempt, comeLaterMs(error) || pause, Math.min(pause * 2, LONGEST_PAUSE_MS));
    }
  }

  void attempt(FIRST_PAUSE_MS);
  setTimeout(() => (figure.late = true), LATE_MS);
  $effect(() => () => (wanted = false));
  return figure;
}
