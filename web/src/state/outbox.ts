import { Outbox } from '../net/outbox.svelte';
import { onMessage, session } from '../net/session.svelte';

export const outbox = new Outbox(() => session.player?.id);

onMessage(({ type }) => (type === 'welcome' || type === 'status') && outbox.send());
void outbox.send();
