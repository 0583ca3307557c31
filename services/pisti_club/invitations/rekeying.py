"""A new key is repeated to the open table until that has answered."""

import asyncio

from pisti_club.context import Club
from pisti_club.invitations import records
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_table
from pisti_protocol.internal.invitations import Rekey


async def tell_tables(club: Club) -> None:
    orders = await club.database.read(records.untold)
    heard = await asyncio.gather(*(_tell(club, order) for order in orders))
    if told := [order for order, has_heard in zip(orders, heard, strict=True) if has_heard]:
        await club.database.write(records.mark_told, *told)


async def _tell(club: Club, order: Rekey) -> bool:
    try:
        await club.bus.call(to_table.REKEY, order, seconds=1.5)
    except Refusal as refusal:
        return refusal.code == "no_table"
    return True
