import { request } from '../../net/api';
import type { Privacy } from '../../protocol';

const RETRY_MS = 10_000;

/** What this site's operator has set. Call it in a component; it asks until the site has said it all. */
export function siteFacts(): { value?: Privacy } {
  const facts = $state<{ value?: Privacy }>({});
  const complete = $derived(!!facts.value?.chat_keep_hours);
  $effect(() => {
    if (complete) return;
    const ask = () =>
      request<Privacy>('GET', '/privacy').then(
        (answer) => (facts.value = answer),
        () => {},
      );
    const ticker = setInterval(ask, RETRY_MS);
    void ask();
    return () => clearInterval(ticker);
  });
  return facts;
}
