"""Requests that await their replies. A future and a timer each: the library's would add a task and more."""

import asyncio
from collections.abc import Callable
from itertools import count

from pisti_protocol.base import new_id, new_key
from pisti_protocol.errors import Refusal
from pisti_protocol.to_browser import Error

REFUSED = b"!"
"""Starts a reply that is an `Error` and not the answer."""
RESEND_SECONDS = 0.8
_PART = b"+"
# A quarter of what NATS takes by default.
_PART_BYTES = 256 * 1024


def parts_of(reply: bytes) -> list[bytes]:
    """A long reply goes in parts, each after a line with the reply's id, its own number and their count."""
    if len(reply) <= _PART_BYTES:
        return [reply]
    name, starts = new_id().encode(), range(0, len(reply), _PART_BYTES)
    return [
        b"%b%b %d %d\n%b" % (_PART, name, number, len(starts), reply[start : start + _PART_BYTES])
        for number, start in enumerate(starts)
    ]


def refusal_in(reply: bytes) -> Refusal:
    return Error.model_validate_json(reply.removeprefix(REFUSED)).refusal()


class Awaited:
    __slots__ = ("_parts", "_resend", "_subject", "_timer", "outcome")

    def __init__(self, subject: str, seconds: float, resend: Callable[[], object] | None) -> None:
        self._subject, self._resend = subject, resend
        self._parts: dict[bytes, dict[int, bytes]] = {}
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
        if reply.startswith(_PART):
            self._hear_part(reply)
            return
        if reply and not reply.startswith(REFUSED):
            self.outcome.set_result(reply)
            return
        refusal = refusal_in(reply) if reply else self._unavailable()
        if refusal.code != "unavailable" or not self._resend:
            self.outcome.set_exception(refusal)

    def _hear_part(self, part: bytes) -> None:
        """Two copies of a service may be answering at once."""
        head, _, body = part.partition(b"\n")
        name, number, count = head.split()
        parts = self._parts.setdefault(name, {})
        parts[int(number)] = body
        if len(parts) == int(count):
            self.outcome.set_result(b"".join(parts[each] for each in sorted(parts)))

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

    def receive(self, inbox: bytes, _: bytes, reply: bytes) -> None:
        if awaited := self.awaited.get(inbox.decode()):
            awaited.hear(reply)
