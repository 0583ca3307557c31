/** Late enough to take nothing from the first load. */
const SETTLED_AFTER_MS = 2000;

/** Plain HTTP has no service workers, and a browser may refuse one. The page then needs the site to open. */
export function keepForOffline(): void {
  const register = () => navigator.serviceWorker?.register('/worker.js').catch(() => {});
  addEventListener('load', () => setTimeout(register, SETTLED_AFTER_MS));
}
