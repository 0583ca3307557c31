import { api, ApiError } from '../net/api';
import type { StoredDeal } from '../protocol';

/** A deal is stored a moment after it ends, and its link can be opened sooner. */
const RETRY_AFTER_MS = [300, 600, 1000, 1500];

export async function fetchDeal(id: string): Promise<StoredDeal> {
  for (const wait of RETRY_AFTER_MS) {
    try {
      return await api.deal(id);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'no_deal')) throw error;
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
  return api.deal(id);
}
