"""A WebSocket that notices silence and opens again by itself."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.frames import CloseCode

from pisti_client.account import Account
from pisti_protocol.base import Message
from pisti_protocol.from_browser import Ping

_QUIET_SECONDS = 3
_RETRY_SECONDS = 0.3


class Link:
    def __init__(self, account: Account, on_frame: Callable[[str], None]) -> None:
        self.socket: ClientConnection | None = None
        self.on_open: Message | None = None
        """Sent first on each new socket."""
        self._account = account
        self._on_frame = on_frame

    async def send(self, message: Message) -> None:
        """Dropped while there is no socket, as it could be on the way."""
        if self.socket:
            with suppress(WebSocketException):
                await self.socket.send(message.to_bytes(), text=True)

    async def run(self) -> None:
        """Returns only if the site turns this player away."""
        while True:
            with suppress(OSError, WebSocketException):
                await self._open_and_listen()
            closed, self.socket = self.socket, None
            if closed and closed.close_code == CloseCode.POLICY_VIOLATION:
                return
            await asyncio.sleep(_RETRY_SECONDS)

    async def _open_and_listen(self) -> None:
        account = self._account
        async with connect(
            f"ws{account.url.removeprefix('http')}/ws",
            additional_headers=account.headers,
            ssl=account.tls if account.url.startswith("https") else None,
            compression=None,
            ping_interval=None,
            open_timeout=_QUIET_SECONDS,
            close_timeout=0.5,
        ) as self.socket:
            if self.on_open:
                await self.send(self.on_open)
            while True:
                try:
                    frame = await self._next_frame(self.socket)
                except TimeoutError:
                    await self.send(Ping())
                    frame = await self._next_frame(self.socket)
                self._on_frame(frame)

    @staticmethod
    async def _next_frame(socket: ClientConnection) -> str:
        async with asyncio.timeout(_QUIET_SECONDS):
            return await socket.recv(decode=True)
