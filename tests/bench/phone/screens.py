"""Every other screen, opened for the first time from a lobby that has finished loading."""

import asyncio
from contextlib import AsyncExitStack
from itertools import pairwise
from statistics import median

from pisti_protocol.events import EventPlan
from pisti_protocol.internal.calls import Nothing
from pisti_protocol.moderation import NewReport
from tests.bench.features.stage import Stage
from tests.bench.features.stock import REGULAR, stocks
from tests.bench.phone.phone import FULL_HAND, TURNS, phone

EVENTS, ENTRANTS, REPORTS = 2, 16, 3
"""At the usual size."""

# The presses or the path to each screen, of which the last is timed, and what shows that it is there.
LISTS = {
    "My games": (["/games"], ".yazboz"),
    "The daily deal": (["/daily"], ".chalkboard li"),
    "The leaderboard": (["/leaderboard"], ".chalkboard li"),
    "A profile": (["/p/{regular}"], "main h2"),
    "Friends": (["Menu", "Friends"], "dialog li"),
    "My invitations": (["Menu", "Friends", "My invitations"], "dialog li"),
    "Tournaments": (["/events"], "main.panel li"),
    "A tournament, gathering": (["/e/{gathering}"], ".hall"),
    "A tournament's standings": (["/e/{event}"], ".hall .chalkboard li"),
    "Moderation": (["/mod"], ".list article"),
}
OTHERS = {
    "The menu": (["Menu"], "dialog .items"),
    "Options": (["Menu", "Options"], "dialog [role=switch]"),
    "Name and portrait": (["Change your name"], "dialog input"),
    "Help": (["Menu", "How to play"], "[role=tabpanel]"),
    "The ladder": (["/ladder"], ".stair label"),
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


async def add_to_stock(stage):
    """Events that are still gathering, and reports. Returns the ids in the screens' paths."""
    crowd = stage.hosts[: ENTRANTS * stage.times]
    plan = EventPlan(name="Moda Pişti Gecesi", listed=True)
    gathering, *_ = [await each.account.organise(plan) for each in crowd[: EVENTS * stage.times]]
    for each in crowd:
        await each.account.enter(gathering)
    for reporter, other in pairwise(crowd[: REPORTS * stage.times + 1]):
        report = NewReport(kind="name", player=other.player.id)
        await reporter.account.request("POST", "reports", Nothing, report)
    return stage.stock.names | {"regular": REGULAR.id, "gathering": gathering}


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


async def time_screens(browser, screens, size):
    seconds = {}
    async with AsyncExitStack() as stack:
        stocked, _ = await asyncio.to_thread(stocks)
        await (stage := Stage(stocked[size], stack)).open()
        site, cookie, ids = stage.site, stage.me.account.cookie, await add_to_stock(stage)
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
    return await time_screens(browser, LISTS | OTHERS, size=0)


async def tenfold(browser):
    seconds = await time_screens(browser, LISTS, size=1)
    return {f"{name}, tenfold": each for name, each in seconds.items()}
