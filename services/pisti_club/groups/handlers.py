"""Requests about groups."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar
from zoneinfo import available_timezones

from sqlalchemy import Connection

from pisti_club.context import Club
from pisti_club.groups import boards, founding, invitations, members, records, seasons, views
from pisti_club.groups.calling import Calling
from pisti_club.invitations.rekeying import tell_tables
from pisti_protocol.errors import Refusal
from pisti_protocol.groups import MOST_MEMBERS, GroupAdmission
from pisti_protocol.internal import to_club_groups as asks

Ask = TypeVar("Ask")
Answer = TypeVar("Answer")


async def serve(club: Club) -> None:
    bus, database = club.bus, club.database
    zones = available_timezones()

    def telling(write: Callable[[Connection, Ask], Answer]) -> Callable[[Ask], Awaitable[Answer]]:
        """For a change that its open tables must hear of."""

        async def handle(ask: Ask) -> Answer:
            answer = await database.write(write, ask)
            with suppress(Refusal):
                await tell_tables(club)
            return answer

        return handle

    def found(connection: Connection, ask: asks.Found) -> GroupAdmission:
        return founding.found(
            connection, ask, ask.new.zone if ask.new.zone in zones else club.calendar.zone.key
        )

    async def tables(ask: asks.AskTables) -> asks.Tables:
        made = await database.read(_tables, ask)
        return made if len(made.invitations) >= ask.at_least else await database.write(_more_tables, ask)

    await bus.answer(asks.FOUND, telling(found))
    await bus.obey(asks.REPLACE_LINK, telling(records.replace_link))
    await bus.obey(asks.SET_ROLE, telling(members.set_role))
    await bus.obey(asks.LEAVE, telling(members.leave))
    await bus.obey(asks.JOIN, lambda ask: database.write(members.join, ask))
    await bus.obey(asks.CHANGE, lambda ask: database.write(records.change, ask))
    await bus.obey(asks.CLOSE_SEASON, lambda ask: database.write(seasons.close, ask))
    await bus.serve(asks.TABLE_OPENED, Calling(club).table_opened)
    await bus.answer(asks.TABLES, tables)
    await bus.answer(asks.LIST, lambda about: database.read(views.of_member, about.player))
    await bus.answer(asks.SHOW, lambda ask: database.read(views.show, ask))
    await bus.answer(asks.MEMBERS, lambda ask: database.read(views.members_of, ask))
    await bus.answer(asks.YAZBOZ, lambda ask: database.read(boards.read, ask))
    await bus.answer(asks.SEASON, lambda ask: database.read(seasons.read, ask))


def _tables(connection: Connection, ask: asks.AskTables) -> asks.Tables:
    records.require_member(connection, ask.group, ask.player)
    return asks.Tables(invitations=[table.kept for table in invitations.of_group(connection, ask.group)])


def _more_tables(connection: Connection, ask: asks.AskTables) -> asks.Tables:
    records.require_member(connection, ask.group, ask.player)
    tables = invitations.of_group(connection, ask.group)
    if len(tables) < ask.at_least:
        if len(tables) >= MOST_MEMBERS:
            raise Refusal("group_full", "all of the group's tables are taken")
        invitations.add(connection, ask.group, tables[0].setup, after=tables[-1].used_at)
    return _tables(connection, ask)
