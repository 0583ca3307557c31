"""A group's tables, through the lobby."""

import asyncio
from collections import Counter

from pisti_protocol.base import Message
from pisti_protocol.from_browser import SitWithGroup
from pisti_protocol.groups import RoleChoice
from pisti_protocol.to_browser import Closed
from tests.services.games import everyone_sees, leave, play_deal, refused, started
from tests.sites import eventually


async def members(connect, count):
    people = [await connect() for _ in range(count)]
    group = await people[0].account.group(await people[0].account.found_group("Ofis"))
    await asyncio.gather(*(person.account.join_group(group.id, group.key) for person in people[1:]))
    return group, people


async def test_two_who_keep_their_table_at_once_have_one_group_with_the_game_in_it(connect):
    people = await started(connect, "HCC", private=True)
    await play_deal(people)
    table = people[0].view.table.id
    await eventually(people[0].account.invitations)
    (group,) = set(await asyncio.gather(*(each.account.found_group("Bizim masa", table) for each in people)))
    await everyone_sees(people, lambda view: view.table.group == group)

    async def counted():
        return (await people[1].account.yazboz(group)).tonight.people

    assert [line.games for line in await eventually(counted)] == [1, 1]
    for person in people:
        await person.watch(table, person.view.you.invite.key)
        await person.send(leave(person))
    await people[0].expect(Closed)
    again = await people[1].take_seat(SitWithGroup(group=group))
    assert (again.table.id, again.table.group, again.table.phase) == (table, group, "waiting")


async def test_nine_who_come_at_once_fill_two_tables_and_open_a_third(connect):
    group, people = await members(connect, 9)
    views = await asyncio.gather(*(person.take_seat(SitWithGroup(group=group.id)) for person in people))
    assert sorted(Counter(view.table.id for view in views).values()) == [1, 4, 4]
    assert (await people[3].take_seat(SitWithGroup(group=group.id))).table.id == views[3].table.id

    (listed,) = await people[0].account.own_groups()
    seated = {
        chair.player.id: table.table for table in listed.tables for chair in table.chairs if chair.player
    }
    assert seated == {person.player.id: view.table.id for person, view in zip(people, views, strict=True)}
    outsider = await connect()
    assert [table.key for table in (await outsider.account.group(group.id, group.key)).tables] == [None] * 3


async def test_people_who_are_apart_neither_see_nor_join_each_other_and_the_removed_lose_their_chair(connect):
    group, (founder, one, other) = await members(connect, 3)
    await one.account.block(other.player.id)
    first = await one.take_seat(SitWithGroup(group=group.id))
    assert (await other.account.group(group.id)).tables == []
    assert (await other.take_seat(SitWithGroup(group=group.id))).table.id != first.table.id

    assert (await founder.take_seat(SitWithGroup(group=group.id))).table.id == first.table.id
    path = f"groups/{group.id}/members/{one.player.id}"
    await founder.account.request("PUT", path, Message, RoleChoice(role="removed"))
    after = await founder.until(lambda view: one.player.id in view.table.removed)
    assert (after.you.invite != first.you.invite, after.table.chairs[first.you.seat].player) == (True, None)
    assert await refused(await connect(one.account.cookie), SitWithGroup(group=group.id)) == "removed"
