/** The service worker. It steps in for a page only when the site cannot give one. */
/* global KEPT_FILES, KEPT_PAGE */
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { bestLanguage } from '../../i18n/languages';

/** In a tunnel a request can hang for minutes instead of failing. */
const PATIENCE_MS = 8000;

async function freshOrKept({ request }) {
  // Back would otherwise take a page from the browser's cache without asking the site.
  const fresh = fetch(request, { cache: 'no-cache' }).catch(() => Response.error());
  // A reload is how an old page gets the new one, however slow the link.
  const reloading = request.cache === 'no-cache' || request.cache === 'reload';
  const late = new Promise((resolve) => reloading || setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]);
  if (response && response.type !== 'error' && response.status < 500) return response;
  return (await matchPrecache(KEPT_PAGE)) ?? fresh;
}

async function showTab(address) {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const wanted = new URL(address ?? '/', self.origin);
  const tab = tabs.find(({ url }) => new URL(url).pathname === wanted.pathname) ?? tabs[0];
  await (tab ? tab.focus() : self.clients.openWindow(wanted));
}

const language = bestLanguage([new URLSearchParams(location.search).get('lang'), ...navigator.languages]);

registerRoute(new NavigationRoute(freshOrKept, { denylist: [/^\/api\//] }));
// Each name holds a hash of its file, so none can go stale. Those of earlier builds are dropped on activation.
precacheAndRoute(KEPT_FILES.map((url) => ({ url: url.replace('*', language), revision: null })));

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showTab(event.notification.data?.url));
});
