"""A browser that is notified, with the test in place of its maker's push service."""

import json
from base64 import urlsafe_b64encode

from tests.push_service import plain
from tests.sites import eventually

# Chromium can subscribe only with Google, which a test must never reach.
SUBSCRIBE_ON_LOOPBACK = """if (window.PushManager) {
  const held = (kept) => kept && {
    endpoint: kept.endpoint,
    options: { applicationServerKey: new Uint8Array(kept.siteKey).buffer },
    toJSON: () => kept,
    unsubscribe: () => endSubscription(),
  };
  PushManager.prototype.getSubscription = async () => held(await presentSubscription());
  PushManager.prototype.subscribe = async (how) => held(await newSubscription([...how.applicationServerKey]));
}"""
# A browser without a screen accepts notifications, but neither lists them nor lets one be tapped.
WATCH_THE_WORKER = """() => {
  if (self.shown) return;
  Object.assign(self, { shown: [], pushes: 0 });
  const show = registration.showNotification.bind(registration), wait = PushEvent.prototype.waitUntil;
  registration.showNotification = (title, options) => (shown.push(options), show(title, options));
  PushEvent.prototype.waitUntil = function (work) { wait.call(this, work.then(() => pushes++)) };
  WindowClient.prototype.focus = async function () { return this };
}"""
TAP = """data => new Promise(waitUntil => dispatchEvent(
  Object.assign(new Event('notificationclick'), { notification: { data, close() {} }, waitUntil })))"""


class Pocket:
    """`phone` is the browser's latest subscription, and `subscription` the one that all its tabs see."""

    def __init__(self, visitor, service):
        self._visitor, self._service, self._registrations = visitor, service, []
        self.phone = self.subscription = None

    @classmethod
    async def of(cls, visitor, service):
        """Before the visitor, who came with `notifies=True`, loads anything."""
        pocket, context = cls(visitor, service), visitor.page.context
        await context.expose_function("newSubscription", pocket._subscribe)
        await context.expose_function("presentSubscription", lambda: pocket.subscription)
        await context.expose_function("endSubscription", lambda: setattr(pocket, "subscription", None))
        await context.add_init_script(SUBSCRIBE_ON_LOOPBACK)
        pocket._devtools = await context.new_cdp_session(visitor.page)
        pocket._devtools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda news: pocket._registrations.extend(news["registrations"]),
        )
        await pocket._devtools.send("ServiceWorker.enable")
        return pocket

    def _subscribe(self, site_key):
        if not self.subscription:
            self.phone = self._service.phone(urlsafe_b64encode(bytes(site_key)).rstrip(b"=").decode())
            self.subscription = self.phone.subscription().model_dump() | {"siteKey": site_key}
        return self.subscription

    async def worker(self):
        worker = self._visitor.page.context.service_workers[-1]
        await worker.evaluate(WATCH_THE_WORKER)
        return worker

    async def receive(self):
        """Hands the worker the site's next push. Returns what it has shown since it was last asked."""
        data, worker = json.dumps(await self.phone.next()), await self.worker()
        push = {"origin": self._visitor.url, "registrationId": self._registrations[-1]["registrationId"]}
        await self._devtools.send("ServiceWorker.deliverPushMessage", push | {"data": data})
        await eventually(lambda: worker.evaluate("pushes && pushes--"))
        return await self.shown()

    async def shown(self):
        shown = await (await self.worker()).evaluate("shown.splice(0)")
        return [(plain(each["body"]), each["data"]["url"]) for each in shown]

    async def tap(self, url):
        await (await self.worker()).evaluate(TAP, {"url": url})
