"""So many jobs at a time, with those who ask taking turns. A job that would be late is refused at once."""

import asyncio
import math
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from pisti_protocol.errors import ErrorCode, Refusal

_MOST_OF_ONE_ASKER = 100
# Others who come later get turns before an asker's later jobs, so these may wait longer than foreseen.
_OVERRUN = 1.5
_REMEMBERED_JOBS = 20


@dataclass(eq=False)
class _Place:
    size: int
    called: asyncio.Future[None]


class FairQueue:
    def __init__(
        self,
        what: str,
        *,
        longest_wait: float,
        usual_seconds: float,
        at_once: int = 1,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`usual_seconds` is a first guess of how long a job of size 1 holds the queue up."""
        self._what, self._longest_wait, self._at_once, self._clock = what, longest_wait, at_once, clock
        self._waiting: dict[str, deque[_Place]] = {}
        self._running: set[_Place] = set()
        self._recent = deque([(usual_seconds, 1)] * _REMEMBERED_JOBS, _REMEMBERED_JOBS)
        """The seconds and the size of the latest jobs."""
        self._counted_until = clock()

    @asynccontextmanager
    async def turn(self, asker: str, size: int = 1) -> AsyncIterator[None]:
        """Only the wait has a limit: to cancel a job that has begun would waste what it has cost."""
        place = self._join(asker, size)
        overdue = place.called.get_loop().call_later(_OVERRUN * self._longest_wait, self._send_away, place)
        try:
            await place.called
            yield
        finally:
            overdue.cancel()
            if place in self._running:
                self._finish(place)
            elif place in self._waiting.get(asker, ()):
                self._remove(asker, place)
            self._call_next()

    def refuse_waiting(self) -> None:
        for places in self._waiting.values():
            for place in places:
                self._send_away(place)

    def _join(self, asker: str, size: int) -> _Place:
        own = len(self._waiting.get(asker, ()))
        if own >= _MOST_OF_ONE_ASKER:
            raise self._refusal("too_fast", f"at most {own} {self._what} may wait for one address")
        # Each of its jobs waits for one turn of every asker.
        ahead = (own + 1) * sum(places[0].size for places in self._waiting.values())
        seconds, sizes = map(sum, zip(*self._recent, strict=True))
        if ahead * seconds / sizes > self._longest_wait:
            raise self._too_many()
        if not self._running:
            self._counted_until = self._clock()
        place = _Place(size, asyncio.get_running_loop().create_future())
        self._waiting.setdefault(asker, deque()).append(place)
        self._call_next()
        return place

    def _call_next(self) -> None:
        while self._waiting and len(self._running) < self._at_once:
            asker = next(iter(self._waiting))
            places = self._waiting[asker] = self._waiting.pop(asker)
            place = places[0]
            self._remove(asker, place)
            if not place.called.done():
                self._running.add(place)
                place.called.set_result(None)

    def _finish(self, place: _Place) -> None:
        self._running.remove(place)
        now = self._clock()
        self._recent.append((now - self._counted_until, place.size))
        self._counted_until = now

    def _remove(self, asker: str, place: _Place) -> None:
        self._waiting[asker].remove(place)
        if not self._waiting[asker]:
            del self._waiting[asker]

    def _send_away(self, place: _Place) -> None:
        if not place.called.done():
            place.called.set_exception(self._too_many())

    def _too_many(self) -> Refusal:
        return self._refusal("unavailable", f"too many {self._what} are waiting")

    def _refusal(self, code: ErrorCode, detail: str) -> Refusal:
        # By then there is room, and the queue has not run dry.
        return Refusal(code, detail, seconds=math.ceil(self._longest_wait / 3))
