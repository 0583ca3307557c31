import { language } from '../../i18n';
import { session } from '../../net/session.svelte';

/** Late enough to take nothing from the first load. */
const SETTLED_AFTER_MS = 2000;

/**
 * The worker keeps the texts of the language in its address, so another language installs another worker.
 * Plain HTTP has no service workers, and a browser may refuse one. The page then needs the site to open.
 */
export function keepForOffline(): void {
  let settled = $state(false);
  const settle = () => setTimeout(() => (settled = true), SETTLED_AFTER_MS);
  if (document.readyState === 'complete') settle();
  else addEventListener('load', settle);

  $effect.root(() => {
    $effect(() => {
      // Also after each break, in which an earlier try may have failed.
      if (settled && session.link !== 'lost')
        navigator.serviceWorker?.register(`/worker.js?lang=${language.current}`).catch(() => {});
    });
  });
}
