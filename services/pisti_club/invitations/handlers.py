"""Requests about invitations."""

from contextlib import suppress

from pisti_club.context import Club
from pisti_club.invitations import records
from pisti_club.invitations.rekeying import tell_tables
from pisti_club.news.announcer import RETELL_SECONDS
from pisti_protocol.errors import Refusal
from pisti_protocol.http import Invitation, Invitations
from pisti_protocol.internal import to_club

_EXPIRE_SECONDS = 60


async def serve(club: Club) -> None:
    bus, database = club.bus, club.database

    async def replace(own: to_club.OwnInvitation, *, withdraw: bool = False) -> Invitation:
        replaced = await database.write(records.replace, own, withdraw=withdraw)
        with suppress(Refusal):
            await tell_tables(club)
        return replaced

    async def withdraw(own: to_club.OwnInvitation) -> Invitations:
        await replace(own, withdraw=True)
        return await database.read(records.of_host, own.player)

    async def expire() -> None:
        while tables := await database.read(records.expired):
            await database.write(records.delete_expired, tables)

    club.tasks.every(RETELL_SECONDS, lambda: tell_tables(club))
    club.tasks.every(_EXPIRE_SECONDS, expire)
    await bus.answer(to_club.INVITATION, lambda ask: database.read(records.find, ask))
    await bus.answer(to_club.JOIN, lambda typed: database.read(records.by_code, typed.code))
    await bus.answer(to_club.INVITATIONS, lambda about: database.read(records.of_host, about.player))
    await bus.answer(to_club.REPLACE_LINK, replace)
    await bus.answer(to_club.WITHDRAW, withdraw)
