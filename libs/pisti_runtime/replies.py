"""Requests that await their replies. A future and a timer each: the library's would add a task and more."""

import asyncio
from collections.abc import Callable
from itertools import count

from nats.aio.msg import Msg

from pisti_protocol.base import new_key
from pisti_protocol.errors import Refusal
from pisti_protocol.to_browser import Error

REFUSED = b"!"
"""Starts a reply that is an `Error` and not the answer."""
RESEND_SECONDS = 0.8


def refusal_in(reply: bytes) -> Refusal:
    return Error.model_validate_json(reply.removeprefix(REFUSED)).refusal()


class Awaited:
    __slots__ = ("_resend", "_subject", "_timer", "outcome")

    def __init__(self, subject: str, seconds: float, resend: Callable[[], object] | None) -> None:
        self._subject, self._resend = subject, resend
        self.outcome: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._wait(seconds)

    def _wait(self, left: float) -> None:
        seconds = min(left, RESEND_SECONDS) if self._resend else left
        self._timer = self.outcome.get_loop().call_later(seconds, self._overdue, left - seconds)

    def _overdue(self, left: float) -> None:
        if self._resend and left > 0.001:
            self._resend()
            self._wait(left)
        elif not self.outcome.done():
            self.outcome.set_exception(self._unavailable())

    def hear(self, reply: bytes) -> None:
        """It is empty if nobody serves the subject."""
        if self.outcome.done():
            return
        if reply and not reply.startswith(REFUSED):
            self.outcome.set_result(reply)
            return
        refusal = refusal_in(reply) if reply else self._unavailable()
        if refusal.code != "unavailable" or not self._resend:
            self.outcome.set_exception(refusal)

    def give_up(self) -> None:
        self._timer.cancel()

    def _unavailable(self) -> Refusal:
        return Refusal("unavailable", f"the {self._subject.split('.')[1]} service did not answer")


class Replies:
    def __init__(self) -> None:
        prefix = f"_INBOX.{new_key()}"
        self.subject = f"{prefix}.*"
        self.inboxes = map(f"{prefix}.{{}}".format, count())
        self.awaited: dict[str, Awaited] = {}

    async def receive(self, reply: Msg) -> None:
        if awaited := self.awaited.get(reply.subject):
            awaited.hear(reply.data)
