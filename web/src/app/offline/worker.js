/** The service worker. It steps in for a page only when the site cannot give one, and shows notifications. */
/* global KEPT_FILES, KEPT_PAGE */
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { OFFLINE_CACHE, OFFLINE_PAGE } from '../../features/offline/names';
import { bestLanguage } from '../../i18n/languages';
import { openScreen, show, showPushed } from './notices';

/** In a tunnel a request can hang for minutes instead of failing. */
const PATIENCE_MS = 8000;
const PATIENCE_WITH_GAME_MS = 2000;

/** Only those who play offline have this cache. It may be of an earlier build, but is always whole. */
const keptForPlaying = (request) => caches.match(request, { cacheName: OFFLINE_CACHE });

async function freshOrKept({ request }) {
  // Back would otherwise take a page from the browser's cache without asking the site.
  const fresh = fetch(request, { cache: 'no-cache' }).catch(() => Response.error());
  // A reload is how an old page gets the new one, however slow the link.
  const reloading = request.cache === 'no-cache' || request.cache === 'reload';
  const playable = await keptForPlaying(OFFLINE_PAGE);
  const patience = playable && !reloading ? PATIENCE_WITH_GAME_MS : PATIENCE_MS;
  const late = new Promise((resolve) => (playable || !reloading) && setTimeout(resolve, patience));
  const response = await Promise.race([fresh, late]);
  if (response && response.type !== 'error' && response.status < 500) return response;
  return playable ?? (await matchPrecache(KEPT_PAGE)) ?? fresh;
}

const language = bestLanguage([new URLSearchParams(location.search).get('lang'), ...navigator.languages]);

registerRoute(new NavigationRoute(freshOrKept, { denylist: [/^\/api\//] }));
// Each name holds a hash of its file, so none can go stale. Those of earlier builds are dropped on activation.
precacheAndRoute(KEPT_FILES.map((url) => ({ url: url.replace('*', language), revision: null })));
registerRoute(/\/assets\//, async ({ request }) => (await keptForPlaying(request)) ?? fetch(request));

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('push', (event) => event.waitUntil(showPushed(event.data.json())));
self.addEventListener('message', (event) => event.waitUntil(show(event.data)));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openScreen(event.notification.data.url));
});
