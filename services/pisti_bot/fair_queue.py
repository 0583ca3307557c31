"""So many pieces of work at a time, with those who ask taking turns."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pisti_protocol.errors import Refusal


class FairQueue:
    def __init__(self, what: str, *, each: int, in_all: int, seconds: float, at_once: int = 1) -> None:
        """Work that is not done within `seconds` is dropped, as nobody is waiting for it any more."""
        self._what = what
        self._each, self._in_all, self._seconds, self._at_once = each, in_all, seconds, at_once
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}
        self._size = 0
        self._served: set[asyncio.Future[None]] = set()

    def __len__(self) -> int:
        return self._size

    @property
    def in_use(self) -> bool:
        return bool(self._served)

    @asynccontextmanager
    async def turn(self, asker: str) -> AsyncIterator[None]:
        place = self._join(asker)
        try:
            async with asyncio.timeout(self._seconds):
                await place
                yield
        except TimeoutError:
            raise self._busy() from None
        finally:
            if place in self._served:
                self._served.remove(place)
            elif place in self._waiting.get(asker, ()):
                self._remove(asker, place)
            self._call_next()

    def _join(self, asker: str) -> asyncio.Future[None]:
        if len(self._waiting.get(asker, ())) >= self._each:
            raise Refusal("too_fast", f"at most {self._each} {self._what} may wait for one address")
        place = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(asker, deque()).append(place)
        self._size += 1
        if self._size > self._in_all:
            greediest = max(reversed(self._waiting), key=lambda who: len(self._waiting[who]))
            last = self._waiting[greediest][-1]
            self._remove(greediest, last)
            if not last.done():
                last.set_exception(self._busy())
        self._call_next()
        return place

    def _call_next(self) -> None:
        while self._waiting and len(self._served) < self._at_once:
            asker = next(iter(self._waiting))
            places = self._waiting[asker] = self._waiting.pop(asker)
            place = places[0]
            self._remove(asker, place)
            if not place.done():
                self._served.add(place)
                place.set_result(None)

    def _remove(self, asker: str, place: asyncio.Future[None]) -> None:
        self._waiting[asker].remove(place)
        self._size -= 1
        if not self._waiting[asker]:
            del self._waiting[asker]

    def _busy(self) -> Refusal:
        return Refusal("unavailable", f"too many {self._what} are waiting")
