/** The service worker's notifications. `Notice` in the club says what a pushed one holds. */

/** A hidden tab and the site may tell of one event. */
const SAME_EVENT_MS = 5000;
/** Safari ends a subscription after a few pushes that show nothing, even while the page is in view. */
const MUST_SHOW = !/Chrome|Firefox/.test(navigator.userAgent);

const pathOf = (url) => new URL(url, self.origin).pathname;
const openTabs = () => self.clients.matchAll({ type: 'window', includeUncontrolled: true });

/** It replaces an earlier one about the same screen. */
export async function show({ title, body, url }, silent = false) {
  const tag = pathOf(url);
  const earlier = await self.registration.getNotifications({ tag });
  const renotify = !silent && !earlier.some(({ data }) => Date.now() - data.at < SAME_EVENT_MS);
  const data = { url, at: Date.now() };
  await self.registration.showNotification(title, {
    body,
    tag,
    renotify,
    silent,
    data,
    icon: '/icon-192.png',
  });
}

export async function showPushed(notice) {
  const tag = pathOf(notice.url);
  const inView = (await openTabs()).filter(({ visibilityState }) => visibilityState === 'visible');
  if (!inView.some(({ url }) => notice.onEveryScreen || pathOf(url) === tag)) return show(notice);
  if (!MUST_SHOW) return;
  await show(notice, true);
  for (const shown of await self.registration.getNotifications({ tag })) shown.close();
}

/** In a tab that has it, or else in one that shows no other table, or else in a new one. */
export async function openScreen(url) {
  const tabs = await openTabs();
  const there = tabs.find((tab) => pathOf(tab.url) === pathOf(url));
  const spare = tabs.find((tab) => !pathOf(tab.url).startsWith('/t/'));
  try {
    if (there) return await there.focus();
    if (spare) return await (await spare.focus()).navigate(url);
  } catch {
    // The tab has just gone, or is not this worker's to lead.
  }
  return self.clients.openWindow(url);
}
