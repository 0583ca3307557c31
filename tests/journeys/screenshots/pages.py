"""The pages away from a table."""

import asyncio
import random

from pisti_client import Client
from pisti_protocol import from_browser as asked
from pisti_protocol.daily import DECKS
from tests.journeys.careless import store_judged_deals
from tests.journeys.past import finished_game, rated_duels, tell_the_club
from tests.journeys.screenshots.tourist import LONG_NAME, Tourist
from tests.journeys.wire import Wire
from tests.services.climbs import play_until
from tests.services.games import judged
from tests.sites import eventually


async def reading(me: Tourist) -> None:
    await me.follow("/help")
    chapters = me.page.get_by_role("tab")
    await chapters.first.wait_for()
    for chapter in await chapters.all():
        await chapter.click()
        for fold in (await me.page.locator("[role=tabpanel] summary").all())[1:2]:
            await fold.click()
        await me.shoot(f"help-{me.page.url.rpartition('#')[2]}", "[role=tabpanel]")
    await me.follow("/privacy")
    await me.shoot("privacy")


async def practice(me: Tourist) -> None:
    await me.follow("/practice")
    await me.shoot("practice")
    await me.follow("/puzzles")
    await me.shoot("puzzle", ".hand button")
    await me.press("Who played what")
    await me.shoot_sheet("puzzle-plays")
    await me.hand.first.dispatch_event("click")
    await me.shoot("puzzle-verdict")
    await me.follow("/counting")
    await me.shoot("counting", "main [type=radio]")
    await me.page.get_by_role("radio").last.check()
    await me.press("Start")
    await me.shoot("counting-cards", "[data-top]")
    for _ in range(5):
        await me.press("Next card")
    await me.shoot("counting-question", ".rank")
    await me.press("3")
    await me.shoot("counting-answer")


async def ladder(me: Tourist) -> None:
    await me.follow("/ladder")
    await me.shoot("ladder", "section.baize")
    twin = await me.twin()
    view = await twin.play_ladder(1)
    await play_until(twin, "won")
    await me.follow(f"/t/{view.table.id}")
    await me.shoot("ladder-won", "section.result")
    for name, path in [("ladder-climbed", "/ladder"), ("profile-ranked", f"/p/{twin.player.id}")]:
        await me.go(path)
        await me.shoot(name, "a.rank")


async def my_games(me: Tourist) -> None:
    await me.follow("/games")
    await me.shoot("games-none")
    for name, button in [("transfer", "Move to another device"), ("adopt", "Enter a code")]:
        await me.press(button)
        await me.shoot_sheet(name)
    twin = await me.twin()
    for others in ("CCC", "C", "CCC"):
        await finished_game(twin, others)
    await judged(twin)
    await me.go("/games")
    await me.shoot("games")
    await store_judged_deals(me.site, twin, 3, False, [9] * 20 + [3, 1, 4, 0.5] * 5)
    await me.page.reload()
    await me.press("Compare with the computers")
    await me.shoot("trend")


async def boards(me: Tourist) -> None:
    for path, ready in [("daily", ".chalkboard .computer"), ("leaderboard", ".chalkboard")]:
        await me.follow(f"/{path}")
        await me.shoot(f"{path}-empty", ready)
    players = [await me.member(name) for name in ("Işıl", LONG_NAME, "Tuna")]
    await me.become(players[0])

    async def play_the_day(player: Client) -> None:
        for _ in range(DECKS):
            await player.take_seat(asked.PlayDaily(leave_game=True))
            await player.play_deal(lambda view: random.choice(view.hand))

        async def placed() -> object:
            return (await player.account.daily()).you

        await eventually(placed)

    await asyncio.gather(*map(play_the_day, players))
    members = [(await player.account.me()).player for player in players]
    for member, wins in zip(members, (11, 14, 7), strict=True):
        duels = rated_duels(member, "lost", 20 - wins) + rated_duels(member, "won", wins)
        await tell_the_club(me.site, duels)
    await me.go("/daily")
    await me.shoot("daily", ".chalkboard li[aria-current=true]")
    for name, path in [("leaderboard", "/leaderboard"), ("profile-rated", f"/p/{members[1].id}")]:
        await me.follow(path)
        await me.shoot(name)


async def without_the_site(me: Tourist) -> None:
    wire = await Wire.lay(me.page)
    await me.go()
    await me.page.locator("li[data-phase]").first.wait_for()
    await me.follow("/leaderboard")
    wire.tell({"type": "status", "down": ["table"]})
    await me.shoot("service-down", ".notice")
    await me.press("Menu")
    await me.shoot_sheet("service-down-in-sheet")

    away = await (await me.companion(service_workers="allow")).go()
    await away.page.wait_for_function("() => navigator.serviceWorker.controller")
    await away.page.context.set_offline(True)
    await away.go()
    await away.page.locator(".message button").wait_for()
    await away.look(away.page, "offline")

    reader = await me.companion(java_script_enabled=False)
    for name, path in [("no-script", "/"), ("plain-rules", f"/help?lang={me.language}")]:
        await reader.page.goto(me.url + path)
        await reader.look(reader.page, name)
