"""A group: from the table that it was kept from, to its page, its keepers' sheet and the lobby."""

import asyncio

from pisti_client import Client
from pisti_club.clock import now
from pisti_protocol import from_browser as asked
from pisti_protocol.base import Message
from pisti_protocol.events import EventPlan
from pisti_protocol.groups import GroupChange
from tests.journeys.past import open_table, play_deal_unwatched
from tests.journeys.screenshots.moderation import appoint
from tests.journeys.screenshots.scores import WEEK_MS, stop_at
from tests.journeys.screenshots.tourist import LONG_NAME, Tourist
from tests.services.games import leave

NOTICE = "Cuma dokuzda buradayız. Çaylar kaybedenden, simitler Gülşah’tan."


async def change(keeper: Client, group: str, **changes: str) -> None:
    body = GroupChange.model_validate(changes)
    await keeper.account.request("PATCH", f"groups/{group}", Message, body)


async def unfold(me: Tourist, index: int) -> None:
    await me.page.locator("dialog .content > div > details > summary").nth(index).click()


async def group(me: Tourist) -> None:
    twin = await me.twin()
    await me.menu("Friends")
    await me.press("My groups")
    await me.shoot("groups-none", ".message button")
    await me.press("Start a group")
    await me.shoot_sheet("group-found")

    friends = [await me.guest(name) for name in ("Gülşah", LONG_NAME, "Işık")]
    table = await open_table(me, twin, "HHH", private=True)
    for chair, friend in enumerate(friends, 1):
        await friend.take_seat(asked.Sit(table=table, chair=chair, key=twin.view.you.invite.key))
    await play_deal_unwatched([me], [twin, *friends])
    await me.shoot("result-keep", "button.table-group")
    await me.press("Keep this table")
    await me.shoot("result-of-group", "a.table-group")
    [kept] = await twin.account.own_groups()
    await asyncio.gather(*(friend.send(leave(friend)) for friend in friends))
    await me.press("Leave")
    await me.shoot("lobby-group", "li.group")

    await change(twin, kept.id, name="Moda Kahvesi Cuma Masası", notice=NOTICE)
    await twin.account.organise(EventPlan(name="Cuma gecesi", starts_at=now() + WEEK_MS, group=kept.id))
    await me.page.locator("li.group button").click()
    await me.shoot("waiting-of-group", ".gathering a.table-group")
    await me.press("Leave")
    for friend in friends:
        await friend.take_seat(asked.SitWithGroup(group=kept.id))
    await me.go(f"/g/{kept.id}")
    await me.shoot("group", "main figure")
    await stop_at(me, "group-members", "section.people")
    await me.press("Share")
    await me.shoot_sheet("group-share")
    await me.press("Leave the group")
    await me.shoot_sheet("group-leave")

    await me.press("Manage")
    await me.shoot("group-manage", "dialog textarea")
    await unfold(me, 0)
    await stop_at(me, "group-usual-game", "dialog details[open]")
    await unfold(me, 0)
    await unfold(me, 1)
    await me.page.locator("dialog li button").nth(1).click()
    await stop_at(me, "group-roll", "dialog details[open]")
    await me.press("Remove")
    await stop_at(me, "group-remove", "dialog details[open]")
    await me.press("Remove")
    await me.button("Replace link").wait_for()
    await stop_at(me, "group-removed", "dialog details[open]")
    await me.escape()

    for name in ("Genel Müdürlük", "Aile", "Lise arkadaşları", "Yazlık"):
        await twin.account.found_group(name)
    await me.go()
    await me.shoot("lobby-groups", "li.group")
    await me.follow("/groups")
    await me.shoot("groups", "li.group")


async def others_group(me: Tourist) -> None:
    """As someone who has only its link, and then as a moderator."""
    founder, *members = [await me.guest(f"Komşu {number}") for number in range(14)]
    group = await founder.account.found_group("Apartman")
    await change(founder, group, notice=NOTICE)
    key = (await founder.account.group(group)).key
    await me.follow(f"/g/{group}#{key}")
    await me.shoot("group-by-link", "main figure")
    await me.press("Report")
    await me.choose("The group’s notice")
    await me.shoot("group-report", "dialog")
    await me.press("Send report")

    for member in members:
        await member.account.join_group(group, key)
    for member in members[:6]:
        view = await member.take_seat(asked.SitWithGroup(group=group))
    await me.go(f"/t/{view.table.id}#{view.you.invite.key}")
    await me.page.locator("button.take").first.click()
    await me.shoot("waiting-as-visitor", "button.table-group")
    await me.press("Join the group")
    await me.page.locator("a.table-group").wait_for()
    await me.press("Leave")
    await me.follow(f"/g/{group}")
    await me.shoot("group-tables", "main ul.several")

    await me.become(await appoint(me))
    await me.go("/mod")
    await me.shoot("mod-group", "article blockquote")
    await me.press("Reset the group")
    await me.press("Insults")
    await me.shoot("mod-group-reset", "dialog")
    await me.page.locator("dialog [type=submit]").click()
    await me.page.locator("dialog").wait_for(state="detached")
    assert (await founder.account.group(group)).name == "Pişti"
    me.foresee("Failed to load resource")
    await me.follow(f"/g/{group}")
    await me.shoot("group-gone", ".message button")
