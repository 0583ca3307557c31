import { api, ApiError, request } from '../../net/api';
import type { Steps, StoredDeal } from '../../protocol';

const RETRY_AFTER_MS = [100, 200, 400, 800, 1500];

export const isUnstored = (error: unknown): boolean =>
  error instanceof ApiError && (error.code === 'no_deal' || error.code === 'no_game');

/** A deal or a game is stored a moment after it ends, and can be asked for sooner. */
export async function onceStored<T>(ask: () => Promise<T>): Promise<T> {
  for (const wait of RETRY_AFTER_MS) {
    try {
      return await ask();
    } catch (error) {
      if (!isUnstored(error)) throw error;
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
  return ask();
}

export async function fetchDeal(id: string): Promise<{ deal: StoredDeal; story: Steps }> {
  const both = () => Promise.all([api.deal(id), request<Steps>('GET', `/deals/${id}/steps`)]);
  const [deal, story] = await onceStored(both);
  return { deal, story };
}
