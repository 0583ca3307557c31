"""Requests about a player's name, devices and data."""

from sqlalchemy import Connection

from pisti_club.context import Club
from pisti_club.players import devices, register, transfers
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_club
from pisti_protocol.internal.calls import Identity

_SHORTEN_SECONDS, _EXPIRE_SECONDS = 10, 600


async def serve(club: Club) -> None:
    bus, database = club.bus, club.database

    async def rename(ask: to_club.Rename) -> Identity:
        identity = await database.write(register.rename, ask)
        await club.announcer.announce_name(identity)
        return identity

    def export(connection: Connection, ask: to_club.AskExport) -> to_club.ExportPage:
        if ask.credential:
            devices.require(connection, ask.credential)
        elif register.is_deleted(connection, ask.player):
            raise Refusal("no_player", "that player has been deleted")
        return club.player_data.export(connection, ask.player, ask.place)

    async def shorten_codes() -> None:
        if await database.read(transfers.any_too_long):
            await database.write(transfers.shorten)

    club.tasks.every(_SHORTEN_SECONDS, shorten_codes)
    club.tasks.every(_EXPIRE_SECONDS, lambda: database.write(devices.expire))
    await bus.answer(to_club.NUMBER, lambda _: database.write(register.next_number))
    await bus.answer(to_club.RENAME, rename)
    await bus.answer(to_club.TRANSFER, lambda ask: database.write(transfers.issue, ask))
    await bus.answer(to_club.ADOPT, lambda ask: database.write(transfers.redeem, ask))
    await bus.answer(to_club.DEVICES, lambda ask: database.write(devices.listed, ask))
    await bus.answer(
        to_club.EXPORT, lambda ask: (database.read_last if ask.place else database.read)(export, ask)
    )
