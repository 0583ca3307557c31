"""The lobby's pages, fetched once for all the sockets that look at each."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from cachetools import TTLCache

from pisti_gateway.transport.lines import Lines
from pisti_gateway.visitors import Visitor
from pisti_protocol.errors import Refusal
from pisti_protocol.from_browser import WatchLobby
from pisti_protocol.internal import to_lobby
from pisti_protocol.to_browser import Chat
from pisti_runtime.batches import Batches
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks

REFRESH_SECONDS = 0.5
_CHAT_SECONDS = 0.25
_ERASURE_SECONDS = 0.1
_BEYOND_THE_END = 100_000
_READERS_PER_TURN, _TURN_SECONDS = 200, 0.04


@dataclass(slots=True)
class _Page:
    readers: set[Visitor] = field(default_factory=set)
    frame: bytes = b""


class LobbyFeed:
    def __init__(self, bus: Bus, tasks: Tasks, people_here: Callable[[], int]) -> None:
        self._bus = bus
        self._people_here = people_here
        self._tasks = tasks
        self._pages: dict[int, _Page] = {}
        self._lines = Lines()
        self._chats = Batches(tasks, self._send_lines)
        self._last_page: TTLCache[None, asyncio.Task[tuple[int, bytes]]] = TTLCache(1, REFRESH_SECONDS)

    def follow(self, visitor: Visitor, number: int) -> None:
        visitor.follow(None)
        page = self._pages.get(number)
        if not page:
            page = self._pages[number] = _Page()
            self._tasks.spawn(self._keep_fresh(number, page))
        page.readers.add(visitor)
        visitor.follow("lobby", lambda: page.readers.discard(visitor))
        if page.frame:
            visitor.wire.write(page.frame)

    def relay_chat(self, _: str, frame: bytes) -> None:
        if chat := self._lines.news_in(frame):
            self._chats.add(chat)

    async def _send_lines(self, chats: list[Chat]) -> None:
        """Lines that come close together share a frame, since each frame goes to every reader."""
        if lines := [line for chat in chats if not chat.history for line in chat.lines]:
            await self._send_to_all(Chat(room="lobby", lines=lines, history=False))
        for erasure in {(chat.erased, chat.erased_line): chat for chat in chats if chat.history}.values():
            await self._send_to_all(erasure)
            await asyncio.sleep(_ERASURE_SECONDS)
        await asyncio.sleep(_CHAT_SECONDS)

    async def _send_to_all(self, chat: Chat) -> None:
        frame = chat.to_bytes()
        readers = [visitor for page in self._pages.values() for visitor in page.readers]
        async for some in _in_turns(readers):
            for visitor in some:
                if visitor.room == "lobby":
                    visitor.hear(chat, frame)

    async def _keep_fresh(self, number: int, page: _Page) -> None:
        try:
            while page.readers:
                with suppress(Refusal):
                    frame = await self._fetch(number)
                    if frame != page.frame:
                        page.frame = frame
                        async for some in _in_turns(list(page.readers)):
                            for visitor in page.readers.intersection(some):
                                visitor.wire.write(frame)
                await asyncio.sleep(REFRESH_SECONDS)
        finally:
            del self._pages[number]

    async def _fetch(self, number: int) -> bytes:
        """All numbers past the end mean the last page, and share one request for it."""
        if number > 1:
            if not (last := self._last_page.get(None)):
                last = self._last_page[None] = self._tasks.spawn(self._ask_lobby(_BEYOND_THE_END))
            pages, frame = await last
            if number > pages:
                return frame
        return (await self._ask_lobby(number))[1]

    async def _ask_lobby(self, number: int) -> tuple[int, bytes]:
        """How many pages there are, and this one's frame."""
        page = await self._bus.call(to_lobby.PAGE, WatchLobby(page=number))
        page.here = self._people_here()
        return page.pages, page.to_bytes()


async def _in_turns(readers: list[Visitor]) -> AsyncIterator[list[Visitor]]:
    """Plays get in between, and the larger a crowd is, the less often each in it is written to."""
    for first in range(0, len(readers), _READERS_PER_TURN):
        if first:
            await asyncio.sleep(_TURN_SECONDS)
        yield readers[first : first + _READERS_PER_TURN]
