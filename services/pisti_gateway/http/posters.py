"""Asking the club what a tournament's link may show, without letting the page wait for it."""

import asyncio
import re
import time

from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club_tournaments import POSTER, AboutTournament, Poster
from pisti_runtime.bus import Bus

_LINK = re.compile(r"/e/([0-9a-f]{16})")
_WAIT_SECONDS, _REST_SECONDS = 0.3, 2
# Loading the page counts against no limit of requests, so it gets only this much of the club.
_AT_ONCE = 2


class Posters:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._asking = asyncio.Semaphore(_AT_ONCE)
        self._rests_until = 0.0

    async def at(self, path: str) -> Poster | None:
        """None unless that is a listed tournament's address, and the club says so at once."""
        if not (link := _LINK.fullmatch(path.lower())) or time.monotonic() < self._rests_until:
            return None
        try:
            async with asyncio.timeout(_WAIT_SECONDS), self._asking:
                return await self._bus.call(POSTER, AboutTournament(tournament=link[1]), resend=False)
        except TimeoutError:
            self._rests_until = time.monotonic() + _REST_SECONDS
        except Refusal:
            pass
        return None
