"""All that the site stores about one player, as one JSON object, gathered a page at a time."""

from collections.abc import AsyncIterator
from typing import Any

from pydantic_core import to_json

from pisti_protocol.internal import to_chat, to_club, to_lobby
from pisti_protocol.internal.calls import AboutPlayer
from pisti_protocol.internal.to_club import AskExport, Credential
from pisti_runtime.bus import Bus

# After the first, the club reads a page only when it has little else to do.
_PAGE_SECONDS = 30


async def export(bus: Bus, player: str, credential: Credential | None) -> AsyncIterator[bytes]:
    """Each service is asked before the first piece is given, so one that is down is a refusal."""
    ask = AskExport(player=player, credential=credential)
    seat = await bus.call(to_lobby.WHEREABOUTS, AboutPlayer(player=player))
    chat = await _chat(bus, player)
    page = await bus.call(to_club.EXPORT, ask)
    name = credential.identity.name if credential else next((row["name"] for row in page.rows), "")
    yield to_json({"id": player, "name": name, "table": seat.table, "chat": chat})[:-1]
    while True:
        part, separator = page.part, b""
        yield b",%b:[" % to_json(part)
        while page.part == part:
            if page.rows:
                yield separator + to_json(page.rows)[1:-1]
                separator = b","
            if not page.next:
                yield b"]}\n"
                return
            ask.place = page.next
            page = await bus.call(to_club.EXPORT, ask, seconds=_PAGE_SECONDS)
        yield b"]"


async def _chat(bus: Bus, player: str) -> list[dict[str, Any]]:
    return [
        {"room": room, "address": logged.address} | logged.line.model_dump(exclude={"player"})
        for room in (await bus.call(to_chat.ROOMS, AboutPlayer(player=player))).rooms
        for logged in (await bus.call(to_chat.LOG, to_chat.AboutRoom(room=room))).lines
        if logged.line.player.id == player
    ]
