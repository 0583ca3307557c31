"""Telling a group's members that someone has opened its table."""

from cachetools import TTLCache
from sqlalchemy import Connection, select

from pisti_club.context import Club
from pisti_club.groups import records
from pisti_club.groups.members import CURRENT
from pisti_club.groups.tables import members
from pisti_club.push.notices import Notice
from pisti_protocol.internal.to_club_groups import TableOpened

# A large group opens many tables in one evening. Each copy of the club counts for itself.
_QUIET_SECONDS = 1800
_REMEMBERED = 50_000


class Calling:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._called: TTLCache[str, bool] = TTLCache(_REMEMBERED, _QUIET_SECONDS)

    async def table_opened(self, news: TableOpened) -> None:
        if news.group in self._called or not (found := await self._club.database.read(_to_call, news)):
            return
        # Another table may have opened meanwhile.
        if news.group not in self._called:
            self._called[news.group] = True
            await self._club.pusher.push(*found)


def _to_call(connection: Connection, news: TableOpened) -> tuple[list[str], Notice] | None:
    """Someone who has only a table's link calls nobody."""
    players = list(
        connection.scalars(select(members.c.player).where(members.c.group_id == news.group, CURRENT))
    )
    if news.player.id not in players or not (group := records.find(connection, news.group)):
        return None
    return players, Notice(
        text="satDown",
        arguments={"name": news.player.name},
        title=group.name,
        url=f"/g/{group.id}",
        sender=news.player.id,
        on_every_screen=True,
    )
