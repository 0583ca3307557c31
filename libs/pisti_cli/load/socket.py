"""A player's socket, at little cost, since the load shares its machine with the site."""

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import httpx
import orjson
from picows import WSCloseCode, WSError, WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from pisti_cli.load.http import connection
from pisti_client import Account, Refusal
from pisti_protocol.base import Message
from pisti_protocol.from_browser import Ping

Received = dict[str, Any]
Parse = Callable[[memoryview], Received]
LOST = "lost_socket"
"""The type of a message that a socket makes up when its connection ends."""
_RETRY_SECONDS = 0.3
_PING_AFTER_SECONDS = 3
PING = Ping()
_COOKIE = re.compile(rb"pisti=([^;]+)")


class Socket(WSListener):
    def __init__(self, account: Account, on_message: Callable[[Received], None], parse: Parse) -> None:
        self.account = account
        self.on_open: Message | None = None
        """Sent first on each new connection."""
        self._on_message, self._parse = on_message, parse
        self._transport: WSTransport | None = None
        self._turned_away = False
        self._heard_at = 0.0
        self._pinger: asyncio.TimerHandle | None = None

    def send(self, message: Message) -> None:
        """Dropped while there is no connection."""
        if self._transport:
            self._transport.send(WSMsgType.TEXT, message.to_bytes())

    async def run(self) -> None:
        """Returns only if the site turns this player away."""
        url = self.account.url
        while not self._turned_away:
            with suppress(OSError, WSError):
                transport, _ = await ws_connect(
                    lambda *_: self,
                    f"ws{url.removeprefix('http')}/ws",
                    ssl_context=self.account.tls,
                    extra_headers=self.account.headers,
                    websocket_handshake_timeout=None,
                    read_buffer_init_size=4096,
                    use_aiofastnet=False,
                )
                try:
                    with suppress(OSError, WSError):
                        await transport.wait_disconnected()
                finally:
                    transport.disconnect()
                self._on_message({"type": LOST})
            await asyncio.sleep(_RETRY_SECONDS)

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport
        if self.on_open:
            self.send(self.on_open)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._transport = None

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self._heard_at = time.monotonic()
            if not self._pinger:
                self._ping_if_silent()
            self._on_message(self._parse(frame.get_payload_as_memoryview()))
        elif frame.msg_type == WSMsgType.CLOSE:
            self._turned_away = frame.get_close_code() == WSCloseCode.POLICY_VIOLATION
            transport.disconnect()

    def _ping_if_silent(self) -> None:
        """As the page does: once, until something is heard again."""
        left = self._heard_at + _PING_AFTER_SECONDS - time.monotonic()
        if left > 0.001:
            self._pinger = asyncio.get_running_loop().call_later(left, self._ping_if_silent)
        else:
            self._pinger = None
            self.send(PING)


async def connect_player(
    url: str,
    on_message: Callable[[Received], None],
    tasks: list[asyncio.Task[None]],
    parse: Parse = orjson.loads,
) -> Socket:
    """A new player's socket, which stays open until the task added to `tasks` is cancelled."""
    account = Account(url)
    with suppress(OSError):
        account.cookie = await _new_cookie(account)
    if not account.cookie:
        # The client's own request says what is wrong.
        await account.start()
    socket = Socket(account, on_message, parse)
    tasks.append(asyncio.create_task(socket.run()))
    return socket


async def _new_cookie(account: Account) -> str | None:
    async with connection(account) as ask:
        reply = await ask("POST /api/session")
    cookies = (_COOKIE.match(value) for name, value in reply.headers if name == b"set-cookie")
    return next((cookie[1].decode() for cookie in cookies if cookie), None)


async def forget(socket: Socket) -> None:
    """Its player's seat, name and history go."""
    with suppress(Refusal, httpx.HTTPError):
        await socket.account.delete()
