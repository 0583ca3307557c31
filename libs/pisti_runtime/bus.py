"""Typed messages over NATS."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import nats.errors
from nats.aio.subscription import Subscription
from pydantic import ValidationError

from pisti_protocol.base import Message
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.calls import Answer, Call, Nothing, Sent, Topic
from pisti_protocol.to_browser import Error
from pisti_runtime.logs import log
from pisti_runtime.metrics import REFUSALS
from pisti_runtime.nats_client import NatsClient
from pisti_runtime.replies import REFUSED, Awaited, Replies, parts_of
from pisti_runtime.settings import NatsSettings
from pisti_runtime.tasks import Tasks

_MOST_RUNNING = 20_000


class Bus:
    def __init__(self, group: str, tasks: Tasks) -> None:
        self._nats = NatsClient()
        self._group = group
        self._tasks = tasks
        self._served: list[Subscription] = []
        self._replies: Replies | None = None

    @property
    def connected(self) -> bool:
        return self._nats.is_connected

    async def connect(self, settings: NatsSettings) -> None:
        """Waits for NATS, now and after every loss, for ever."""

        async def report(error: Exception) -> None:
            log.warning("trouble with NATS", error=repr(error))

        await self._nats.connect(
            settings.nats_url,
            name=self._group,
            user=settings.nats_user,
            password=settings.nats_password.get_secret_value() if settings.nats_password else None,
            error_cb=report,
            max_reconnect_attempts=-1,
            reconnect_time_wait=0.25,  # type: ignore[arg-type]
            ping_interval=2,
            skip_subject_validation=True,  # Subjects hold only constants and validated ids.
            max_outstanding_pings=2,
            # Past this size senders would wait for a frozen server, pings too. The pings bound the buffer.
            pending_size=0,
        )

    async def publish(self, topic: Topic[Sent], message: Sent) -> None:
        await self.publish_bytes(topic.subject, message.to_bytes())

    async def publish_bytes(self, subject: str, data: bytes, reply_to: str = "") -> bool:
        """Whether it was sent. Without NATS the message is dropped, since every sender copes with loss."""
        if not self._nats.is_connected:
            return False
        try:
            await self._nats.publish(subject, data, reply_to)
        except nats.errors.MaxPayloadError:
            log.error("a message is too large for NATS, and was dropped", subject=subject, bytes=len(data))
            return False
        except nats.errors.Error:
            return False
        return True

    async def call(
        self, call: Call[Sent, Answer], message: Sent, *, seconds: float = 4, resend: bool = True
    ) -> Answer:
        data = await self.request(call.subject, message.to_bytes(), seconds=seconds, resend=resend)
        return call.answer.model_validate_json(data)

    async def request(self, subject: str, data: bytes, *, seconds: float = 4, resend: bool = True) -> bytes:
        """The first reply. Resending gets past a copy that is dead, frozen or restarting.

        Raises the other side's refusal, or `unavailable`, after which the outcome is unknown.
        """
        if not self._replies:
            # Not before it is needed, since a bot worker may not subscribe to it.
            self._replies = Replies()
            await self._nats.listen(self._replies.subject, self._replies.receive)
        inbox = next(self._replies.inboxes)
        again = (lambda: self._tasks.spawn(self.publish_bytes(subject, data, inbox))) if resend else None
        awaited = self._replies.awaited[inbox] = Awaited(subject, seconds, again)
        try:
            if not await self.publish_bytes(subject, data, inbox):
                awaited.hear(b"")
            return await awaited.outcome
        finally:
            self._replies.awaited.pop(inbox).give_up()

    async def answer(self, call: Call[Sent, Answer], handler: Callable[[Sent], Awaitable[Answer]]) -> None:
        await self.serve(call, handler)

    async def obey(self, call: Call[Sent, Nothing], handler: Callable[[Sent], Awaitable[object]]) -> None:
        """Serve a call whose answer is only that it is done."""

        async def confirm(message: Sent) -> Nothing:
            await handler(message)
            return Nothing()

        await self.serve(call, confirm)

    async def serve(
        self,
        topic: Topic[Sent],
        handler: Callable[[Sent], Awaitable[Message | bytes | None]],
        *,
        every_copy: bool = False,
    ) -> None:
        """Handle each message in a task of its own. A handler that returns None replies only to refuse."""
        askers: dict[bytes, set[str]] = {}

        async def run(data: bytes) -> Message | bytes | None:
            try:
                message = topic.sent.model_validate_json(data)
            except ValidationError:
                log.warning("malformed message", subject=topic.subject)
                raise Refusal("malformed", f"not a {topic.sent.__name__}") from None
            return await handler(message)

        async def handle(data: bytes, inboxes: set[str]) -> None:
            reply = await _reply_from(run(data), topic)
            askers.pop(data, None)
            if reply is not None:
                for inbox in filter(None, inboxes):
                    for part in parts_of(reply):
                        await self.publish_bytes(inbox, part)

        def receive(_: bytes, inbox: bytes, data: bytes) -> None:
            # Senders repeat what is slow to be answered, which must not make it slower still.
            if inboxes := askers.get(data):
                inboxes.add(inbox.decode())
            # Past this much work, shedding is quicker than queueing: senders try again.
            elif len(self._tasks) < _MOST_RUNNING:
                inboxes = {inbox.decode()}
                if topic.unique:
                    askers[data] = inboxes
                self._tasks.spawn(handle(data, inboxes))

        queue = "" if every_copy else self._group
        self._served.append(await self._nats.listen(topic.subject, receive, queue))

    async def tell_refusal(self, topic: Topic[Sent], inbox: str, work: Awaitable[None]) -> None:
        """For one part of a message on `topic` that may have an inbox of its own."""
        if (reply := await _reply_from(work, topic)) and inbox:
            await self.publish_bytes(inbox, reply)

    async def listen(self, subject: str, reader: Callable[[str, bytes], None]) -> Subscription:
        """Hand every message's subject and bytes to `reader`, in order."""
        return await self._nats.listen(subject, lambda heard_on, _, data: reader(heard_on.decode(), data))

    async def stop_listening(self, subscription: Subscription) -> None:
        await self._nats.stop_listening(subscription)

    async def settle(self) -> None:
        """Wait until NATS knows of the subscriptions made so far."""
        # The first ping can overtake subscriptions that are still buffered.
        with suppress(nats.errors.Error):
            await self._nats.flush()
            await self._nats.flush()

    async def stop_serving(self) -> None:
        if self.connected:
            with suppress(nats.errors.Error, TimeoutError):
                async with asyncio.timeout(2):
                    await asyncio.gather(*(served.drain() for served in self._served))  # type: ignore[no-untyped-call]

    async def close(self) -> None:
        with suppress(nats.errors.Error, OSError, TimeoutError):
            async with asyncio.timeout(1):
                await self._nats.close()


async def _reply_from(work: Awaitable[Message | bytes | None], topic: Topic[Sent]) -> bytes | None:
    try:
        answer = await work
        return answer.to_bytes() if isinstance(answer, Message) else answer
    except Refusal as refusal:
        error = Error.of(refusal)
    except Exception:
        log.exception("handler failed", subject=topic.subject)
        error = Error(code="unavailable", detail="the service failed on this request")
    REFUSALS.labels(error.code).inc()
    return REFUSED + error.to_bytes()
