"""The pages away from a table."""

import asyncio
import random

from playwright.async_api import expect

from pisti_client import Account, Client
from pisti_protocol import from_browser as asked
from pisti_protocol.daily import DECKS
from tests.journeys.past import rated_duels, tell_the_club
from tests.journeys.screenshots.tourist import (
    SCREENS,
    Tourist,
    guest,
)
from tests.services.games import PASSWORD
from tests.sites import eventually


async def tour_practice(me):
    """After some games, so that My games has its chalkboard."""
    for name, path in [
        ("practice", "/practice"),
        ("advice", "/help#play_seen_ranks"),
        ("puzzle", "/puzzles"),
    ]:
        await me.go(path)
        await me.shoot(name, settle_ms=1200)
    await me.press("Who played what")
    await me.shoot("puzzle-plays")
    await me.escape()
    await me.hand.first.click()
    await me.shoot("puzzle-verdict")
    await me.go("/games")
    await me.page.locator(".chalkboard figure").scroll_into_view_if_needed()
    await me.shoot("trend")
    await me.go("/counting")
    await me.shoot("counting", settle_ms=1200)
    await me.press("Start")
    await me.shoot("counting-cards", settle_ms=3400)
    await expect(me.page.locator(".rank")).to_be_visible()
    await me.shoot("counting-question")
    await me.press("3")
    await me.shoot("counting-answer")


async def tour_account(me, stack):
    await me.go("/account")
    await me.shoot("sign-up", settle_ms=1200)
    await me.page.locator("input[autocomplete=username]").fill("Işıl")
    await me.page.locator("input[autocomplete=new-password]").fill(PASSWORD)
    await me.page.keyboard.press("Enter")
    await expect(me.page.locator("dialog code")).to_be_visible()
    await me.shoot("recovery-code")
    await me.press("I have saved it")
    await me.shoot("account")

    player = (await (await me.page.request.get(f"{me.url}/api/me")).json())["player"]["id"]
    for name in ("Nazlı", "Kerem"):
        await (await guest(stack, me.url, name)).account.befriend(player)
    await me.go()
    await me.menu("Friends")
    kerem = me.page.locator("dialog li").filter(has_text="Kerem").get_by_role("button")
    await kerem.nth(1).click()
    await me.shoot("friends")
    await kerem.first.click()
    await me.shoot("person")
    await me.press("Report")
    await me.shoot("report")
    for name, path in [("profile", f"/p/{player}"), ("privacy", "/privacy")]:
        await me.go(path)
        await me.shoot(name, settle_ms=1200)


async def tour_boards(me, stack, site):
    """As the account that `tour_account` made."""
    for path in ("daily", "leaderboard"):
        await me.go(f"/{path}")
        await me.shoot(f"{path}-empty", settle_ms=1200)
    await me.page.goto("about:blank")
    cookies = [cookie["value"] for cookie in await me.page.context.cookies() if cookie["name"] == "pisti"]
    # Before their sockets open, since signing up ends those of the old cookie.
    for name in ("Defne", "Tuna", "Yankı"):
        await (account := Account(me.url)).start()
        await account.sign_up(name, PASSWORD)
        cookies.append(account.cookie)
    players = [await stack.enter_async_context(Client(me.url, cookie)) for cookie in cookies]

    async def play_the_day(player):
        for _ in range(DECKS):
            await player.take_seat(asked.PlayDaily(leave_game=True))
            await player.play_deal(lambda view: random.choice(view.hand))

        async def placed():
            return (await player.account.daily()).you

        await eventually(placed)

    await asyncio.gather(*map(play_the_day, players))
    members = [(await player.account.me()).player for player in players]
    for member in members:
        wins = random.randrange(6, 15)
        await tell_the_club(site, rated_duels(member, "lost", 20 - wins) + rated_duels(member, "won", wins))
    await me.go("/daily")
    await expect(me.page.locator(".chalkboard li[aria-current=true]")).to_be_visible()
    await me.shoot("daily")
    for name, path in [("leaderboard", "/leaderboard"), ("profile-rated", f"/p/{members[1].id}")]:
        await me.go(path)
        await me.shoot(name, settle_ms=1200)


async def tour_without_the_site(browser, url, screen):
    me = await Tourist.arrive(browser, url, service_workers="allow", **SCREENS[screen])
    reader = await Tourist.arrive(browser, url, java_script_enabled=False, **SCREENS[screen])
    me.screen = reader.screen = screen
    await me.go()
    await me.page.wait_for_function("() => navigator.serviceWorker.controller")
    await me.page.context.set_offline(True)
    await me.go()
    await me.shoot("offline", settle_ms=1500)
    await reader.page.goto(f"{url}/help?lang={'tr' if screen.endswith('-tr') else 'en'}")
    await reader.shoot("plain-rules")
    for visitor in (me, reader):
        await visitor.page.context.close()
