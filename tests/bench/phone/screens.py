"""Every other screen, opened for the first time from a lobby that has finished loading."""

import asyncio
from itertools import pairwise
from statistics import median

from pisti_client import Account, Client
from pisti_club.db.database import Database
from pisti_club.settings import ClubSettings
from pisti_protocol.events import EventOrder, EventPlan
from pisti_protocol.internal.calls import Nothing
from pisti_protocol.moderation import NewReport
from tests.bench import people, skill
from tests.bench.phone.phone import FULL_HAND, TURNS, phone, shipped_site
from tests.browser.past import finished_game
from tests.services.games import PASSWORD
from tests.sites import admin

GAMES, FRIENDS, INVITATIONS, PLACES, EVENTS, ENTRANTS, REPORTS = 30, 10, 3, 100, 2, 16, 3
"""The usual amounts."""

# The presses or the path to each screen, of which the last is timed, and what shows that it is there.
LISTS = {
    "My games, with progress": (["/games"], ".chalkboard figure"),
    "The daily deal": (["/daily"], ".chalkboard li"),
    "The leaderboard": (["/leaderboard"], ".chalkboard li"),
    "A profile": (["/p/{player}"], "main h2"),
    "Friends": (["Menu", "Friends"], "dialog li"),
    "My invitations": (["Menu", "My invitations"], "dialog li"),
    "Tournaments": (["/events"], "main.panel li"),
    "A tournament, gathering": (["/e/{gathering}"], ".hall"),
    "A tournament's standings": (["/e/{ended}"], ".hall .chalkboard li"),
    "Moderation": (["/mod"], ".list article"),
}
OTHERS = {
    "The menu": (["Menu"], "dialog .items"),
    "Options": (["Menu", "Options"], "dialog [role=switch]"),
    "Name and portrait": (["Change your name"], "dialog input"),
    "Help": (["Menu", "How to play"], "[role=tabpanel]"),
    "Practice": (["/practice"], "a.baize"),
    "Puzzles": (["/puzzles"], ".hand button"),
    "Counting": (["/counting"], "main.panel button"),
    "A review": (["/deal/{deal}"], "main .paper"),
    "Account": (["/account"], "main h2"),
    "Privacy": (["/privacy"], ".operator"),
    "A table for friends": (["Invite friends"], ".room[data-phase=waiting]"),
    "The lesson": (["Teach me"], FULL_HAND),
}
FOR_A_NEWCOMER = ("A table for friends", "The lesson")


async def stranger(site):
    await (account := Account(site.url)).start()
    return account


async def hold_events(site, scale):
    crowd = [await stranger(site) for _ in range(ENTRANTS * scale)]
    plan = EventPlan(name="Moda Pişti Gecesi", listed=True)
    gathering, ended, *_ = [await each.organise(plan) for each in crowd[: EVENTS * scale]]
    for event in (gathering, ended):
        await asyncio.gather(*(each.enter(event) for each in crowd))
    for kind in ("start", "end"):
        await crowd[1].order(ended, EventOrder(kind=kind))
    return crowd, {"gathering": gathering, "ended": ended}


async def regular(site, scale):
    """The cookie of a moderator with a past, and the ids in the screens' paths."""
    account = await stranger(site)
    await account.sign_up("Müdavim", PASSWORD)
    await admin(site, "grant", "Müdavim")
    async with Client(site.url, account.cookie) as me:
        deal = await finished_game(me)
        await account.review(deal.id, 0)
    database = Database(ClubSettings(data_dir=site.data_dir).database)
    await database.write(people.fill, me.player, 0, FRIENDS * scale, INVITATIONS * scale)
    await database.write(skill.fill, me.player, (await account.daily()).day, PLACES * scale, GAMES * scale)
    crowd, events = await hold_events(site, scale)
    for reporter, other in pairwise(crowd[: REPORTS * scale + 1]):
        report = NewReport(kind="name", player=(await other.me()).player.id)
        await reporter.request("POST", "reports", Nothing, report)
    return account.cookie, {"player": me.player.id, "deal": deal.id, **events}


async def first_time(browser, site, cookie, ways, selector):
    async with phone(browser, site) as me:
        if cookie:
            await me.page.context.add_cookies([{"name": "pisti", "value": cookie, "url": me.url}])
        await me.open_lobby()
        await me.page.wait_for_load_state("networkidle")
        for way in ways[:-1]:
            await me.probe("open", way, "dialog")
        await me.slow_down()
        return await me.probe("open", ways[-1], selector)


async def time_screens(browser, screens, scale):
    seconds = {}
    async with shipped_site() as site:
        cookie, ids = await regular(site, scale)
        for name, (ways, selector) in screens.items():
            visit = (
                None if name in FOR_A_NEWCOMER else cookie,
                [way.format(**ids) for way in ways],
                selector,
            )
            turns = [await first_time(browser, site, *visit) for _ in range(TURNS)]
            seconds[name] = f"{median(turns) / 1000:.2f} s"
    return seconds


async def usual(browser):
    return await time_screens(browser, LISTS | OTHERS, 1)


async def tenfold(browser):
    return {f"{name}, tenfold": time for name, time in (await time_screens(browser, LISTS, 10)).items()}
