import { request } from '../../net/api';
import { errorText } from '../../net/errors';
import type { Act } from '../../protocol';
import { toast } from '../../ui/toasts.svelte';

export type NewAct = Pick<Act, 'kind' | 'player'> & Partial<Act>;

/** Those that ask for a reason first. */
export const MEASURES = ['reset_name', 'mute', 'ban'] as const;
export type Measure = (typeof MEASURES)[number];

export const moderate = (act: NewAct): Promise<unknown> => request('POST', '/mod/acts', act);

/** For an act of one press. False, with a word of why, if it failed. */
export async function attempt(act: NewAct): Promise<boolean> {
  try {
    await moderate(act);
    return true;
  } catch (error) {
    toast(errorText(error));
    return false;
  }
}
