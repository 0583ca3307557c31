"""Requests about invitations. A new key is repeated to the open table until that has answered."""

import asyncio
from contextlib import suppress

from pisti_club.context import Club
from pisti_club.invitations import records
from pisti_club.news.announcer import RETELL_SECONDS
from pisti_protocol.errors import Refusal
from pisti_protocol.http import Invitation, Invitations
from pisti_protocol.internal import to_club, to_table
from pisti_protocol.internal.invitations import Rekey

_EXPIRE_SECONDS = 60


async def serve(club: Club) -> None:
    bus, database = club.bus, club.database

    async def replace(own: to_club.OwnInvitation, *, withdraw: bool = False) -> Invitation:
        replaced = await database.write(records.replace, own, withdraw=withdraw)
        with suppress(Refusal):
            await retell()
        return replaced

    async def withdraw(own: to_club.OwnInvitation) -> Invitations:
        await replace(own, withdraw=True)
        return await database.read(records.of_host, own.player)

    async def retell() -> None:
        await asyncio.gather(*map(tell, await database.read(records.untold)))

    async def tell(order: Rekey) -> None:
        try:
            await bus.call(to_table.REKEY, order, seconds=1.5)
        except Refusal as refusal:
            if refusal.code != "no_table":
                return
        await database.write(records.mark_told, order)

    async def expire() -> None:
        while tables := await database.read(records.expired):
            await database.write(records.delete_expired, tables)

    club.tasks.every(RETELL_SECONDS, retell)
    club.tasks.every(_EXPIRE_SECONDS, expire)
    await bus.answer(to_club.INVITATION, lambda ask: database.read(records.find, ask))
    await bus.answer(to_club.JOIN, lambda typed: database.read(records.by_code, typed.code))
    await bus.answer(to_club.INVITATIONS, lambda about: database.read(records.of_host, about.player))
    await bus.answer(to_club.REPLACE_LINK, replace)
    await bus.answer(to_club.WITHDRAW, withdraw)
