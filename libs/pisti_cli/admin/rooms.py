"""Tables and their chat."""

from pisti_cli.admin.link import moment, parse_id, row
from pisti_protocol.base import new_id
from pisti_protocol.internal import to_chat, to_club, to_lobby
from pisti_protocol.internal.to_chat import AboutRoom
from pisti_protocol.internal.to_lobby import ListTables
from pisti_protocol.views import ChairView
from pisti_runtime.bus import Bus


async def list_tables(bus: Bus) -> None:
    ask = ListTables()
    while True:
        listed = await bus.call(to_lobby.TABLES, ask)
        for table in listed.tables:
            row(table.table, table.phase, "private" if table.invite else "public", *map(_chair, table.chairs))
        if not listed.cursor:
            return
        ask.cursor = listed.cursor


async def close_table(bus: Bus, table: str) -> None:
    ask = to_club.CloseTable(id=new_id(), table=parse_id(table, "a table's id"))
    await bus.call(to_club.CLOSE_TABLE, ask, seconds=8)
    print(f"Table {table} is closed.")


async def read_chat(bus: Bus, room: str) -> None:
    for logged in (await bus.call(to_chat.LOG, AboutRoom(room=parse_room(room)))).lines:
        line = logged.line
        row(
            moment(line.at),
            line.player.id,
            logged.address,
            line.player.name,
            line.text or f"({line.phrase})",
            line.id,
        )


def parse_room(typed: str) -> str:
    return typed if typed == "lobby" else parse_id(typed, "lobby or a table's id")


def _chair(chair: ChairView) -> str:
    if chair.player:
        return f"{chair.player.id} {chair.player.name}"
    return "(computer)" if chair.kind == "computer" else "(empty)"
