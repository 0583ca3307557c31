import { type Read, read } from '../../net/read.svelte';
import type { Privacy } from '../../protocol';

const ASK_AGAIN_MS = 10_000;

/** What this site's operator has set. It asks until the chat has said its part too. */
export const siteFacts = (): Read<Privacy> =>
  read('GET /api/privacy', { everyMs: (facts) => (facts.chat_keep_hours ? undefined : ASK_AGAIN_MS) });
