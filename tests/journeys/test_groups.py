"""Four friends keep their table, and come back to it on two more evenings."""

import asyncio
import re
import time
from contextlib import AsyncExitStack
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import expect

from pisti_client import Client
from tests.chaos.faults import kill, revive
from tests.journeys.past import play_deal_unwatched
from tests.journeys.visitor import PHONE, playing
from tests.sites import TEST_SETTINGS, eventually, variables
from tests.stepped_clock import SteppedSite

pytestmark = pytest.mark.long

NAMES = ("Ayşe", "Bülent", "Cemre", "Doğan")
# Far from the site's own, so that only the founder's browser can have told it.
ZONE = "Pacific/Auckland"
ROWS = """rows => rows.map(row => [
    row.querySelector('bdi').textContent, [...row.querySelectorAll('td')].map(cell => +cell.lastChild.data)
])"""
NOTE_SHIFTS = """window.shifted = [];
new PerformanceObserver(list => shifted.push(
    ...list.getEntries().flatMap(entry => entry.sources).filter(({node}) => node?.closest?.('main > ul'))
)).observe({type: 'layout-shift'})"""


@pytest.fixture
async def own_site(tmp_path):
    settings = TEST_SETTINGS | {"day_zone": "Europe/Istanbul", "turn_seconds": 90}
    async with SteppedSite(tmp_path, env=variables(settings), copies={"bot": 0}) as site:
        yield site


async def test_a_group_over_three_evenings(own_site, visit):
    def set_clock(moment):
        own_site.step(round(moment.timestamp() - time.time() - own_site.seconds_ahead))

    month_begins = (datetime.now(ZoneInfo(ZONE)) + timedelta(days=36)).replace(day=1, hour=6, minute=0)
    set_clock(month_begins - timedelta(hours=33))
    friends = [await visit(url=own_site.url, size=PHONE, timezone_id=ZONE) for _ in NAMES]
    founder, *others = friends
    first = await a_private_game(friends)
    group = await one_press_keeps_the_table(friends)
    await the_yazboz_shows(founder, group, tonight=[first], month=[first], ever=[first])

    for friend in friends:
        await friend.page.goto("about:blank")
    await kill(own_site.processes())
    set_clock(month_begins - timedelta(hours=9))
    await revive(own_site.processes())
    second = await an_evening(friends)
    set_clock(month_begins - timedelta(minutes=10))
    await the_yazboz_shows(others[0], group, tonight=[second], month=[first, second], ever=[first, second])

    set_clock(month_begins + timedelta(minutes=10))
    await the_yazboz_shows(others[1], group, tonight=[], month=[], ever=[first, second])
    third = await an_evening(friends)
    await the_yazboz_shows(others[2], group, tonight=[third], month=[third], ever=[first, second, third])

    link = await the_founder_pins_a_notice(founder, group)
    stranger = await visit(link, url=own_site.url, size=PHONE)
    await a_stranger_joins_by_the_link(stranger)
    await the_founder_removes_them_and_replaces_the_link(founder, stranger, link)
    await the_group_outlives_its_founder(founder, others[0], group)


async def play(friends):
    """Gives the result. Each is played by a twin, since four browsers at a table would be slow."""
    table = (await friends[0].until(playing))["table"]["id"]
    async with AsyncExitStack() as stack:
        twins = [await stack.enter_async_context(Client(me.url, await me.cookie())) for me in friends]
        for me, twin in zip(friends, twins, strict=True):
            await me.page.wait_for_url(re.compile(f"/t/{table}#"))
            await twin.watch(table)
        await play_deal_unwatched(friends, twins)
        return twins[0].view.table.game.result


async def a_private_game(friends):
    host, *guests = friends
    await asyncio.gather(*(friend.rename(name) for friend, name in zip(friends, NAMES, strict=True)))
    await expect(host.page.get_by_role("list", name="My groups")).to_have_count(0)
    await host.press("Invite friends")
    await host.page.wait_for_url(re.compile("#"))
    for guest in guests:
        await guest.follow(host.page.url)
        await guest.sit()
    return await play(friends)


async def one_press_keeps_the_table(friends):
    await friends[0].press("Keep this table")
    for friend in friends:
        await expect(way := friend.result.get_by_role("link", name="Our table")).to_be_visible()
        assert friend.view["you"]
    group = await way.get_attribute("href")

    await friends[0].press("Change table")
    await friends[0].page.locator("dialog summary").click()
    await expect(friends[0].page.get_by_role("group", name="Length")).to_be_visible()
    await expect(friends[0].page.get_by_role("radio", name="Anyone")).to_have_count(0)
    await friends[0].close_sheet()
    await go_home(friends)
    return group


async def go_home(friends):
    for friend in friends:
        await friend.press("Leave")
        await expect(friend.button("Sit: Our table")).to_be_visible()


async def an_evening(friends):
    for count, friend in enumerate(friends):
        friend.view = None
        await friend.page.add_init_script(NOTE_SHIFTS)
        await friend.go()
        card = friend.page.get_by_role("list", name="My groups")
        await expect(card).to_contain_text(re.compile("Here: .Ayşe") if count else "The table is free")
        assert await friend.page.evaluate("shifted.length") == 0
        await friend.press("Sit: Our table")
        await friend.until(lambda view: view["you"])
        if not count:
            await expect(friend.page.get_by_role("link", name="Our table")).to_be_visible()
    result = await play(friends)
    await go_home(friends)
    return result


def counted(results):
    """Each person's wins, games and piştis."""
    stints = [(result, stint) for result in results for stint in result.stints]
    return {
        name: [
            sum(result.winner == stint.seat % 2 for result, stint in stints if stint.player.name == name),
            len(results),
            sum(stint.pistis for _, stint in stints if stint.player.name == name),
        ]
        for name in NAMES
        if results
    }


async def the_yazboz_shows(me, group, *, tonight, month, ever):
    async def stored():
        answer = await me.page.request.get(f"{me.url}/api/groups/{group.removeprefix('/g/')}/yazboz")
        return [person["games"] for person in (await answer.json())["all_time"]["people"]] == [len(ever)] * 4

    await eventually(stored)
    await me.go(group)
    rows = me.page.get_by_role("table", name="By person").locator("tbody tr")
    for period, results in [("Tonight", tonight), ("This month", month), ("All time", ever)]:
        await me.choose(period)
        assert dict(await rows.evaluate_all(ROWS)) == counted(results), period


async def the_founder_pins_a_notice(founder, group):
    await founder.follow(group)
    await founder.press("Manage")
    await founder.page.get_by_label("The group’s name").fill("x" * 41)
    await founder.press("Save")
    await expect(founder.page.get_by_role("alert").get_by_text("40 characters")).to_be_visible()
    founder.excuse("Failed to load resource")
    await founder.page.get_by_label("The group’s name").fill("Cuma <b>masası</b>")
    await founder.page.get_by_role("textbox", name="Notice").fill("Çaylar kaybedenden")
    await founder.press("Save")
    await expect(founder.page.locator("h1")).to_have_text("Cuma <b>masası</b>")
    assert await founder.serious_axe_findings() == []
    await founder.close_sheet()
    return founder.page.url


async def a_stranger_joins_by_the_link(stranger):
    await expect(stranger.page.get_by_role("figure", name="Notice")).to_contain_text("Çaylar kaybedenden")
    assert await stranger.serious_axe_findings() == []
    await stranger.press("Report")
    await stranger.choose("The group’s notice")
    await stranger.press("Send report")
    await expect(stranger.page.get_by_role("dialog")).to_be_hidden()
    await stranger.press("Join the group")
    await expect(stranger.button("Sit down")).to_be_focused()
    await expect(stranger.page.get_by_role("heading", name="5 members")).to_be_visible()
    await expect(stranger.button("Manage")).to_have_count(0)


async def the_founder_removes_them_and_replaces_the_link(founder, stranger, link):
    await founder.page.reload()
    await founder.press("Manage")
    await founder.page.locator("summary", has_text="Members").click()
    await founder.page.locator("dialog li button").nth(3).click()
    stranger.foresee("Failed to load resource")
    await founder.press("Remove")
    await founder.press("Remove")
    await founder.press("Replace link")
    await expect(founder.page).not_to_have_url(link)
    await expect(founder.button("Let back")).to_be_visible()
    await founder.close_sheet()

    await stranger.page.reload()
    await expect(stranger.page.get_by_role("status").get_by_text("A keeper has removed you")).to_be_visible()
    await stranger.page.context.clear_cookies()
    await stranger.page.reload()
    await expect(stranger.page.get_by_role("status").get_by_text("link has been replaced")).to_be_visible()


async def the_group_outlives_its_founder(founder, heir, group):
    await founder.press("Leave the group")
    await expect(founder.page.get_by_role("dialog")).to_contain_text("takes the group over")
    await founder.page.get_by_role("dialog").get_by_role("button", name="Leave the group").click()
    await expect(founder.button("Play now")).to_be_visible()
    await expect(founder.page.get_by_role("list", name="My groups")).to_have_count(0)
    await heir.follow(group)
    await expect(heir.button("Manage")).to_be_visible()
