"""nats-py's client, with a shorter way in for every message, and a quicker way out of a frozen server."""

from collections.abc import Callable
from contextlib import suppress

import nats.errors
from nats.aio.client import Client
from nats.aio.subscription import Subscription
from nats.aio.transport import TcpTransport

from pisti_runtime.logs import log

Reader = Callable[[bytes, bytes, bytes], None]
"""Is given a message's subject, the subject for its reply, and its bytes."""


class NatsClient(Client):
    def __init__(self) -> None:
        super().__init__()
        self._readers: dict[int, Reader] = {}

    async def listen(self, subject: str, reader: Reader, queue: str = "") -> Subscription:
        """Call `reader` as each message is parsed. The library would give it a queue and a task."""
        subscription = await self.subscribe(subject, queue)
        self._readers[subscription._id] = reader
        return subscription

    async def stop_listening(self, subscription: Subscription) -> None:
        del self._readers[subscription._id]
        with suppress(nats.errors.Error):
            await subscription.unsubscribe()

    async def _attempt_reconnect(self) -> None:
        # The library would first wait to send what is buffered, which a frozen server never takes.
        if isinstance(self._transport, TcpTransport) and self._transport._io_writer:
            self._transport._io_writer.transport.abort()
        await super()._attempt_reconnect()

    async def _process_msg(self, sid: int, subject: bytes, reply: bytes, data: bytes, headers: bytes) -> None:
        try:
            if reader := self._readers.get(sid):
                reader(subject, reply, data)
        except Exception:
            log.exception("reader failed")
