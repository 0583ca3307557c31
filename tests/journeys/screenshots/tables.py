"""The lobby and its tables."""

import asyncio
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from playwright.async_api import expect

from pisti_client import Client
from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.options import Options, Setup
from pisti_rules import BELIEVE, CHALLENGE
from tests.journeys.bluffing import deal_bluff_deck, move_in_turn
from tests.journeys.screenshots.tourist import (
    FREEZE_THE_STAMP,
    PLAY_AND_FREEZE_THE_PISTI,
    REGULARS,
    H,
    guest,
)
from tests.journeys.visitor import (
    playing,
)
from tests.sites import running_site


async def seat_regulars(stack, url, number, names, others, options):
    host, *friends = [await guest(stack, url, name) for name in names]
    empty = next(table for table in (await host.watch_lobby()).tables if table.number == number)
    table = (await host.take_seat(asked.Sit(table=empty.id, chair=0))).table
    await host.send(asked.Configure(table=table.id, setup=Setup(others=others, options=options)))
    await host.until(lambda view: view.table.phase != "choosing")
    for chair, friend in enumerate(friends, start=1):
        await friend.take_seat(asked.Sit(table=table.id, chair=chair))
    return table.id


async def fill_the_room(stack, url):
    for number, regulars in zip((1, 3, 4, 6, 7), REGULARS, strict=True):
        await seat_regulars(stack, url, number, *regulars)
    for name, text in [("Ümit", "Dördüncü aranıyor!"), ("Robin", "Anyone for a match to 101?")]:
        talker = await guest(stack, url, name)
        await talker.watch_lobby()
        await talker.send(asked.Say(room="lobby", id=new_id(), text=text))


@asynccontextmanager
async def touring(kind, browser, screen):
    """A tourist of that kind in the busy lobby of a new site, with a stack for those whom they meet."""
    async with AsyncExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        site = await stack.enter_async_context(running_site(data, bot_delay_seconds=0.1))
        me = await kind.arrive(browser, site.url, motion=True, **screen)
        await me.go()
        await fill_the_room(stack, site.url)
        yield me, stack, site


async def tour_lobby(me):
    await expect(me.page.locator("li[data-phase]").first).to_be_visible()
    await me.shoot("lobby")
    await me.press("Menu")
    await me.shoot("menu")
    await me.escape()
    await me.menu("Options")
    await me.shoot("options", settle_ms=1500)
    await me.escape()
    await me.press("Join by code")
    await me.shoot("code")
    await me.escape()


async def tour_guided_game(me):
    await me.press("Teach me")
    await me.until(playing)
    await me.shoot("guided", settle_ms=2000)
    await me.play("7S")
    await me.shoot("closed-cards", settle_ms=1500)
    await me.await_turn()
    await me.page.evaluate(PLAY_AND_FREEZE_THE_PISTI)
    await me.shoot("pisti", settle_ms=900)
    await me.page.reload()
    await me.await_turn()
    await me.page.locator(".hand .advised").click()
    await me.until(lambda _: len(me.deal["plays"]) > 8)
    await me.await_turn()
    await me.play()
    await me.await_turn()
    await me.press("Hint")
    await me.shoot("hint", settle_ms=2000)
    await me.press("Last capture")
    await me.shoot("last-capture")
    await me.escape()
    await me.play_deal()
    await me.shoot("result", settle_ms=2600)
    await me.go(f"/deal/{me.deal['id']}")
    await me.shoot("review", settle_ms=2500)
    mistakes = me.page.locator(".marks li button")
    if await mistakes.count():
        await mistakes.first.click()
        await me.shoot("try-again")
        await me.page.locator(".pick").first.click()
        await me.shoot("worths")
    await me.press("Replay this deck")
    await me.until(playing)
    await me.play_deal()
    await me.shoot("replay-result", settle_ms=2600)
    await me.press("Back to the review")


async def tour_match(me, stack):
    await me.go("/")
    await me.take_empty_table()
    await me.choose("1 person, 2 computers")
    await me.shoot("host-menu")
    await me.page.locator("dialog summary").click()
    await me.choose("101", "Only by link or code")
    await me.shoot("host-options")
    await me.page.locator("dialog footer button").click()
    view = await me.until(lambda view: view["table"]["phase"] == "waiting")
    await me.shoot("waiting")
    for name, button in [("share", "Share"), ("portrait", "Name and portrait")]:
        await me.press(button)
        await me.shoot(name)
        await me.escape()

    friend, table = await guest(stack, me.url, "Işık"), view["table"]["id"]
    key = view["you"]["invite"]["key"]
    await friend.send(asked.Sit(table=table, chair=(view["you"]["seat"] + 2) % 4, key=key))
    await friend.watch(table, key)
    friend_plays = asyncio.create_task(friend.play_deal())
    await me.play_deal()
    await friend_plays
    await me.shoot("score-sheet", settle_ms=2400)
    await friend.send(asked.Ready(table=table, deal=me.deal["id"]))
    await me.result.locator(".next button").last.click()
    await me.until(playing)
    await friend.until(lambda view: view.table.phase == "playing")
    friend_plays = asyncio.create_task(friend.play_deal())
    while await me.await_turn() and not (len(me.deal["plays"]) >= 16 and len(me.view["you"]["hand"]) == 4):
        await me.play()
    await me.page.mouse.move(0, 0)
    await friend.send(asked.Say(room=table, id=new_id(), phrase="tea"))
    await me.shoot("table", settle_ms=3000)
    await me.page.locator("#chat-button").click()
    await me.shoot("chat")
    await me.escape()
    friend_plays.cancel()
    await me.get_up()
    await me.shoot("way-back")
    await me.menu("My invitations")
    await me.shoot("invitations")
    await me.escape()


async def tour_other_tables(me, stack):
    for name, options in [("alone", ["No partners"]), ("three", ["3"]), ("two", ["2"])]:
        me.view = None
        await me.host(options=options)
        await me.press("Fill with computers")
        for _ in range(4):
            await me.await_turn()
            await me.play()
        await me.await_turn()
        await me.shoot(f"table-{name}", settle_ms=1800)
        if name == "alone":
            await me.play_deal()
            await me.shoot("score-sheet-alone", settle_ms=2400)
        await me.get_up()
    for name, number, regulars in [("invited", 8, REGULARS[2]), ("watching", 9, REGULARS[1])]:
        await me.go(f"/t/{await seat_regulars(stack, me.url, number, *regulars)}")
        await me.shoot(name, settle_ms=2500)
    for path in ("games", "help", "nowhere"):
        await me.go(f"/{path}")
        await me.shoot(path, settle_ms=1200)


async def tour_bluff(me, stack, site):
    cookie = next(each for each in await me.page.context.cookies() if each["name"] == "pisti")
    mine = await stack.enter_async_context(Client(me.url, cookie["value"]))
    rival = await guest(stack, me.url, "Kerem")

    async def moves(*made):
        for move in made:
            await move_in_turn((mine, rival)[mine.view.table.game.deal.turn], move)
            await mine.until(lambda view: view.table.version >= rival.view.table.version)

    async def reveal(name, answer):
        await me.page.locator(".sign .claim").wait_for()
        await me.page.wait_for_timeout(500)
        await asyncio.gather(me.page.evaluate(FREEZE_THE_STAMP), moves(answer))
        await me.shoot(name)
        await me.page.reload()
        await me.page.locator(".board").wait_for()

    await me.go(await deal_bluff_deck(site, mine, rival))
    await me.await_turn()
    await moves("5S", "7D")
    await me.shoot("bluff-offer", settle_ms=6500)
    await me.press("Lay face down")
    await me.shoot("bluff-face-down")
    await moves("7C?")
    await me.shoot("bluff-claim")
    await reveal("bluff-doubled", CHALLENGE)
    await moves("8D", "2H?")
    await reveal("bluff-believed", BELIEVE)
    await moves("JD", "JC")
    await me.shoot("no-jack-pisti")
    await moves("9D", "3C", "3D", "4C", "KH?")
    await me.shoot("bluff-answer", settle_ms=4500)
    await me.page.locator("#chat-button").click()
    await me.shoot("bluff-answer-chat")
    await me.escape()
    await reveal("bluff-caught", CHALLENGE)
    await me.menu("Table rules")
    await me.shoot("table-rules")
    await me.escape()
    await moves("6C", "6D", "QC", "QD?", BELIEVE)
    await asyncio.gather(mine.play_deal(), rival.play_deal())
    await me.result.wait_for()
    await me.shoot("bluff-result", settle_ms=4500)
    await me.page.locator(".claims").last.scroll_into_view_if_needed()
    await me.shoot("bluff-result-claims")
    await me.go()


async def tour_play_now(me, stack):
    """In an empty room, so that nobody else's table is offered."""
    await me.go()
    me.view = None
    await me.press("Play now")
    await me.shoot("countdown", settle_ms=500)
    await me.await_turn()
    stranger, spectator = [await guest(stack, me.url, name) for name in ("Meltem", "Rüzgâr")]
    await spectator.watch(me.view["table"]["id"])
    await stranger.take_seat(asked.PlayNow())
    await me.shoot("newcomer", settle_ms=1500)
    # The stranger has yet to play, so the turn cannot come round.
    await me.play()
    await me.page.wait_for_timeout(1000)
    await me.hand.first.dispatch_event("click")
    await me.shoot("early-card")
    await me.escape()
    await asyncio.gather(me.play_deal(), stranger.play_deal())
    await me.press("Play again")
    await me.shoot("next-game", settle_ms=2600)
    await stranger.send(asked.Leave(table=stranger.view.table.id, occupancy=stranger.view.you.occupancy))
    await me.until(playing)
    await me.get_up()


async def tour_friends_link(me, stack):
    friend = await guest(stack, me.url, "Nehir")
    view = await friend.take_seat(asked.Open(setup=Setup(others=[H] * 3, options=Options(private=True))))
    await friend.send(asked.Leave(table=view.table.id, occupancy=view.you.occupancy))
    link = f"/t/{view.table.id}#{view.you.invite.key}"
    await me.press("Play the computer")
    await expect(me.hand).to_have_count(4)
    await me.go(link)
    await me.shoot("first-to-come", settle_ms=1500)
    await me.page.locator("button.take").first.click()
    await me.page.get_by_role("dialog").wait_for()
    await me.shoot("other-game")
    await me.press("Leave it and sit here")
    await me.press("Leave")
    await friend.account.withdraw(view.table.id)
    await me.go(link)
    await me.shoot("dead-link", settle_ms=1500)
