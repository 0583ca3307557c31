"""A player's socket, at little cost, since the load shares its machine with the site."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import Event, State

from pisti_client import Account
from pisti_protocol.base import Message
from pisti_protocol.from_browser import Ping

Received = dict[str, Any]
LOST = "lost_socket"
"""The type of a message that a socket makes up when its connection ends."""
_RETRY_SECONDS = 0.3
_PING_AFTER_SECONDS = 3
_PING = Ping()


class Socket:
    def __init__(self, account: Account, on_message: Callable[[Received], None]) -> None:
        self.on_message = on_message
        self.on_open: Message | None = None
        """Sent first on each new connection."""
        self.connection: ClientConnection | None = None
        self.account = account
        self.heard_at = 0.0
        self._pinger: asyncio.TimerHandle | None = None

    def send(self, message: Message) -> None:
        """Dropped while there is no connection."""
        if (connection := self.connection) and connection.protocol.state is State.OPEN:
            connection.protocol.send_text(message.to_bytes())
            connection.send_data()

    def hear(self, frame: bytes) -> None:
        self.heard_at = time.monotonic()
        if not self._pinger:
            self._ping_if_silent()
        self.on_message(orjson.loads(frame))

    def _ping_if_silent(self) -> None:
        """As the page does: once, until something is heard again."""
        left = self.heard_at + _PING_AFTER_SECONDS - time.monotonic()
        if left > 0.001:
            self._pinger = asyncio.get_running_loop().call_later(left, self._ping_if_silent)
        else:
            self._pinger = None
            self.send(_PING)

    async def run(self) -> None:
        """Returns only if the site turns this player away."""
        create = partial(_Connection, self)
        while not self.connection or self.connection.close_code != CloseCode.POLICY_VIOLATION:
            with suppress(OSError, WebSocketException):
                async with self.account.socket(open_timeout=None, create_connection=create) as connection:
                    if self.on_open:
                        self.send(self.on_open)
                    await connection.wait_closed()
                    self.on_message({"type": LOST})
            await asyncio.sleep(_RETRY_SECONDS)


async def connect_player(
    url: str, on_message: Callable[[Received], None], tasks: list[asyncio.Task[None]]
) -> Socket:
    """A new player's socket, which stays open until the task added to `tasks` is cancelled."""
    account = Account(url)
    await account.start()
    socket = Socket(account, on_message)
    tasks.append(asyncio.create_task(socket.run()))
    return socket


class _Connection(ClientConnection):
    """Hands over each message as it is parsed, with no queue or task between."""

    def __init__(self, socket: Socket, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._socket, socket.connection = socket, self

    def process_event(self, event: Event) -> None:
        if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
            self._socket.hear(bytes(event.data))
        else:
            super().process_event(event)
