"""Takes messages to the push services, from a bounded queue that nobody waits for."""

import asyncio
import hashlib
import time
from collections import deque
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from typing import NamedTuple

import httpx
from prometheus_client import Counter

from pisti_club.push import sealing
from pisti_club.push.notices import Notice
from pisti_club.push.records import Subscription
from pisti_club.push.services import origin_of
from pisti_runtime.logs import log
from pisti_runtime.tasks import Tasks

PUSHES = Counter("pisti_pushes", "Notifications for one browser each", ["outcome"])
MOST_WAITING, AT_ONCE = 5000, 16
ANSWER_SECONDS = 5.0
_GONE = (404, 410)


class Parcel(NamedTuple):
    key: sealing.SiteKey
    to: Subscription
    notice: Notice
    until: float
    """On the monotonic clock."""


class Courier:
    def __init__(
        self,
        tasks: Tasks,
        added_origins: Collection[str],
        forget: Callable[[list[str]], Awaitable[None]],
        answer_seconds: float = ANSWER_SECONDS,
    ) -> None:
        """`forget` is given the endpoints that are gone."""
        self._tasks, self._added_origins, self._forget = tasks, added_origins, forget
        self._answer_seconds = answer_seconds
        self._waiting: deque[Parcel] = deque()
        self._gone: list[str] = []
        self._runners = 0
        self._client: asyncio.Task[httpx.AsyncClient] | None = None

    def post(self, key: sealing.SiteKey, to: Subscription, notice: Notice) -> bool:
        """False if the queue is full."""
        if len(self._waiting) >= MOST_WAITING:
            PUSHES.labels("dropped").inc()
            return False
        self._waiting.append(Parcel(key, to, notice, time.monotonic() + notice.seconds))
        if self._runners < AT_ONCE:
            self._runners += 1
            self._tasks.spawn(self._run())
        return True

    async def _run(self) -> None:
        try:
            while self._waiting:
                PUSHES.labels(await self._deliver(self._waiting.popleft())).inc()
        finally:
            self._runners -= 1
        # Together, so that a crowd of dead subscriptions does not make a crowd of writes.
        if self._gone:
            gone, self._gone = self._gone, []
            await self._forget(gone)

    async def _deliver(self, parcel: Parcel) -> str:
        """Once, since a service that fails may have taken it all the same. Returns the outcome."""
        key, to, notice, until = parcel
        # The operator may have taken an origin off the list since it subscribed.
        service, seconds = origin_of(to.endpoint, self._added_origins), round(until - time.monotonic())
        if not service or seconds <= 0:
            return "dropped"
        headers = {
            "authorization": key.authorization(service, to.host),
            "content-encoding": "aes128gcm",
            "content-type": "application/octet-stream",
            "ttl": str(seconds),
            # Or a phone that dozes would get it only on waking.
            "urgency": "high",
            # It replaces one that still waits there. The hash tells the service nothing of who sits together.
            "topic": hashlib.sha256(f"{to.auth}{notice.url}".encode()).hexdigest()[:32],
        }
        body = sealing.encrypt(notice.payload(to.language), to.p256dh, to.auth)
        client = await self._connected()
        try:
            async with asyncio.timeout(self._answer_seconds):
                response = await client.post(to.endpoint, content=body, headers=headers)
        except (httpx.HTTPError, TimeoutError) as error:
            log.warning("a push service did not answer", to=service, error=type(error).__name__)
            return "failed"
        if response.status_code in _GONE:
            self._gone.append(to.endpoint)
            return "gone"
        if not response.is_success:
            log.warning("a push service refused a message", to=service, status=response.status_code)
        return "sent" if response.is_success else "failed"

    def _connected(self) -> Awaitable[httpx.AsyncClient]:
        """It is made in a thread, since loading the certificates would hold every request up."""
        if not self._client:
            make = partial(httpx.AsyncClient, follow_redirects=False, trust_env=False, timeout=None)
            self._client = self._tasks.spawn(asyncio.to_thread(make))
        return self._client
