import { call } from '../../net/api';
import type { Beginning } from '../../net/read.svelte';
import type { Act } from '../../protocol';

/** Those that ask for a reason first. */
export const MEASURES = ['reset_name', 'mute', 'ban'] as const;
export type Measure = (typeof MEASURES)[number] | 'reset_group';

/** What an act changes. */
export const LISTS: Beginning[] = ['/api/mod/reports', '/api/mod/sanctions'];

export const moderate = (body: Act): Promise<unknown> => call('POST /api/mod/acts', { body });
