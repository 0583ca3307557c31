"""People who look at the lobby, and one who keeps it changing."""

import asyncio

from pisti_cli.load.socket import Received, connect_player
from pisti_protocol.from_browser import Open, WatchLobby
from pisti_protocol.options import Setup

_RESTLESS_SECONDS = 0.25


class Visitors:
    def __init__(self) -> None:
        self.pages_seen = 0
        self.tasks: list[asyncio.Task[None]] = []

    async def add(self, url: str) -> None:
        arrived = asyncio.Event()

        def receive(message: Received) -> None:
            if message["type"] == "lobby":
                self.pages_seen += 1
                arrived.set()

        socket = await connect_player(url, receive, self.tasks, _type_of)
        socket.on_open = WatchLobby()
        await arrived.wait()


def _type_of(frame: memoryview) -> Received:
    """Reading every page in full would cost the load more than sending it costs the site."""
    return {"type": frame[:32].tobytes().split(b'"')[3].decode()}


async def keep_changing_tables(url: str, tasks: list[asyncio.Task[None]]) -> None:
    """Then every visitor is sent as many pages as the lobby ever sends."""
    socket = await connect_player(url, lambda _: None, tasks)
    while True:
        socket.send(Open(setup=Setup(others=["human"] * 3)))
        await asyncio.sleep(_RESTLESS_SECONDS)
