"""nats-py's client, with a shorter way in for the subjects that carry every play."""

from collections.abc import Callable
from contextlib import suppress

import nats.errors
from nats.aio.client import Client
from nats.aio.subscription import Subscription

from pisti_runtime.logs import log

Reader = Callable[[str, bytes], None]


class NatsClient(Client):
    def __init__(self) -> None:
        super().__init__()
        self._readers: dict[int, Reader] = {}

    async def listen(self, subject: str, reader: Reader) -> Subscription:
        """Call `reader` as each message is parsed. The library would give it a queue and a task."""
        subscription = await self.subscribe(subject)
        self._readers[subscription._id] = reader
        return subscription

    async def stop_listening(self, subscription: Subscription) -> None:
        del self._readers[subscription._id]
        with suppress(nats.errors.Error):
            await subscription.unsubscribe()

    async def _process_msg(self, sid: int, subject: bytes, reply: bytes, data: bytes, headers: bytes) -> None:
        if not (reader := self._readers.get(sid)):
            await super()._process_msg(sid, subject, reply, data, headers)
            return
        try:
            reader(subject.decode(), data)
        except Exception:
            log.exception("reader failed")
