"""Which services answer this gateway, for the page to say so."""

import time
from typing import get_args

from starlette.status import WS_1013_TRY_AGAIN_LATER

from pisti_gateway.visitors import Visitors
from pisti_protocol import subjects
from pisti_protocol.commands import Nothing
from pisti_protocol.to_browser import Backend, Status
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks

_DOWN_AFTER_SECONDS = 3.5
_CUT_OFF_AFTER_SECONDS = 4


class Health:
    def __init__(self, bus: Bus, tasks: Tasks, visitors: Visitors) -> None:
        self.status = Status(down=[])
        self._bus = bus
        self._tasks = tasks
        self._visitors = visitors
        self._connected = time.monotonic()
        self._heard: dict[Backend, float] = dict.fromkeys(get_args(Backend), self._connected)

    def heard(self, backend: Backend) -> None:
        self._heard[backend] = time.monotonic()
        if backend in self.status.down:
            self._tell()

    async def check(self) -> None:
        if self._visitors.by_socket:
            self._tasks.spawn(self._ping("chat"))
            self._tasks.spawn(self._ping("bot"))
        else:
            # With nobody to tell, an idle site does not ask.
            self.heard("chat")
            self.heard("bot")
        self._tell()
        if self._bus.connected:
            self._connected = time.monotonic()
        elif time.monotonic() - self._connected > _CUT_OFF_AFTER_SECONDS:
            # Another gateway may still reach the tables, and if so the players' clocks are running.
            for visitor in self._visitors:
                visitor.wire.hang_up(WS_1013_TRY_AGAIN_LATER)

    async def _ping(self, backend: Backend) -> None:
        ping = subjects.CHAT_PING if backend == "chat" else subjects.BOT_PING
        await self._bus.call(ping, Nothing(), seconds=2)
        self.heard(backend)

    def _tell(self) -> None:
        now = time.monotonic()
        down = [backend for backend, heard in self._heard.items() if now - heard > _DOWN_AFTER_SECONDS]
        if down != self.status.down:
            self.status = Status(down=down)
            for visitor in self._visitors:
                visitor.send(self.status)
