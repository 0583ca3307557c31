"""A group: from the table that it was kept from, to its page, its keepers' sheet and the lobby."""

import asyncio

from pisti_client import Client
from pisti_club.clock import now
from pisti_protocol import from_browser as asked
from pisti_protocol.base import Message
from pisti_protocol.events import EventPlan
from pisti_protocol.groups import GroupChange, RoleChoice
from tests.journeys.past import open_table, play_deal_unwatched
from tests.journeys.screenshots.moderation import appoint
from tests.journeys.screenshots.scores import WEEK_MS, stop_at
from tests.journeys.screenshots.tourist import LONG_NAME, Tourist
from tests.services.games import PASSWORD, leave

NOTICE = "Cuma dokuzda buradayız. Çaylar kaybedenden, simitler Gülşah’tan."
BY_KEEPER = "A keeper has removed you from this group."


async def change(keeper: Client, group: str, **changes: object) -> None:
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
    await me.page.locator("dialog textarea").fill("Cumartesi")
    await me.page.go_back()
    await me.shoot("group-unsaved", "dialog footer")
    await me.press("Keep editing")
    await me.page.locator("dialog textarea").fill(NOTICE)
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
    shown = await founder.account.group(group)
    key, usual = shown.key, shown.setup.model_dump()
    await change(founder, group, notice=NOTICE, setup=usual | {"others": ["computer", "human", "computer"]})
    await me.follow(f"/g/{group}#{key}")
    await me.shoot("group-by-link", "main figure")
    await me.press("Report")
    await me.choose("The group’s notice")
    await me.shoot("group-report", "dialog")
    await me.press("Send report")
    await change(founder, group, setup=usual)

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


async def group_doors(me: Tourist) -> None:
    """As a fifth member, as one who is removed, and as a guest who signs in."""
    founder, *members = [await me.guest(f"Komşu {number}") for number in range(4)]
    twin = await me.twin()
    group = await founder.account.found_group("Apartman")
    key = (await founder.account.group(group)).key
    for member in (twin, *members):
        await member.account.join_group(group, key)
    for member in (founder, *members):
        await member.take_seat(asked.SitWithGroup(group=group))
    await me.go()
    await me.page.locator("li.group button").click()
    await me.shoot("waiting-as-fifth", ".gathering a.note[target]")

    me.foresee("Failed to load resource")
    path = f"groups/{group}/members/{(await twin.account.me()).player.id}"
    await founder.account.request("PUT", path, Message, RoleChoice(role="removed"))
    await me.page.locator(".message p", has_text=me.word(BY_KEEPER)).wait_for()
    await me.shoot("removed-from-group", ".message button")

    own = await twin.account.found_group("Aile")
    await me.member("Işıl")
    await me.go("/account")
    await me.choose("Sign in")
    await me.page.locator("input[autocomplete=username]").fill("Işıl")
    await me.page.locator("input[autocomplete=current-password]").fill(PASSWORD)
    await me.page.keyboard.press("Enter")
    await me.button("Bring them along").wait_for()
    await me.follow("/groups")
    await me.shoot("groups-of-guest", "main .message")
    await me.follow(f"/g/{own}")
    await me.shoot("group-of-guest", "section.plate")
    await me.press("Bring them along")
    await me.button("Manage").wait_for()
