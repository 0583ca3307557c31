"""Tables of every kind, from the host's menu to the result."""

import asyncio
import re

from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.options import Options, Setup
from pisti_rules import BELIEVE, CHALLENGE
from tests.journeys.bluffing import deal_bluff_deck, move_in_turn
from tests.journeys.past import open_table
from tests.journeys.screenshots.lobby import REGULARS, H, seat_regulars
from tests.journeys.screenshots.tourist import LONG_NAME, Tourist
from tests.journeys.visitor import playing

MY_TURN = ".hand.turn button"
RESULT = "section.result"


async def guided_game(me: Tourist) -> None:
    twin = await me.twin()

    async def play_out() -> None:
        await twin.watch(me.view["table"]["id"])
        await twin.play_deal()
        await twin.unwatch()

    await me.press("Teach me")
    await me.until(playing)
    await me.shoot("guided", MY_TURN)
    await me.play("7S")
    await me.await_turn()
    await me.shoot("closed-cards", ".hand .advised")
    await me.shoot_stamp("pisti", me.page.locator(".hand .advised").dispatch_event("click"))
    await me.await_turn()
    await me.play(await me.page.locator(".hand .advised").get_attribute("data-card"))
    await me.await_turn()
    await me.play()
    await me.await_turn()
    await me.press("Hint")
    await me.shoot("hint", ".hand .advised")
    await me.press("Last capture")
    await me.shoot("last-capture")
    await me.escape()
    await me.button("Last plays").press("Enter")
    await me.shoot("questions", "section.panel .note")
    await play_out()
    await me.shoot("result", RESULT)
    await me.result.locator("[data-verdict] button").click()
    await me.shoot_sheet("deck-check")
    await me.go(f"/deal/{me.deal['id']}")
    await me.shoot("review", ".marks")
    mistakes = me.page.locator(".marks li button")
    if await mistakes.count():
        await mistakes.first.click()
        await me.shoot("try-again", ".pick")
        await me.page.locator(".pick").first.dispatch_event("click")
        await me.shoot("worths")
    await me.press("To the count")
    await me.shoot("review-count")
    await me.press("Replay this deck")
    await me.until(playing)
    await play_out()
    await me.shoot("replay-result", RESULT)


async def match(me: Tourist) -> None:
    await me.take_empty_table()
    await me.page.get_by_role("radio", name=re.compile(r"^1\s.*2\s")).check()
    await me.shoot("host-menu", "dialog")
    await me.page.locator("dialog summary").click()
    await me.choose("101", "Only by link or code")
    await me.shoot("host-options", "dialog")
    await me.page.locator("dialog footer button").click()
    view = await me.until(lambda view: view["table"]["phase"] == "waiting")
    await me.shoot("waiting", ".gathering")
    for name, button in [("share", "Share"), ("portrait", "Name and portrait")]:
        await me.press(button)
        await me.shoot_sheet(name)

    twin, friend, table = await me.twin(), await me.guest("Işık"), view["table"]["id"]
    key = view["you"]["invite"]["key"]
    await friend.send(asked.Sit(table=table, chair=(view["you"]["seat"] + 2) % 4, key=key))
    await asyncio.gather(friend.watch(table, key), twin.watch(table))
    await asyncio.gather(friend.play_deal(), twin.play_deal())
    await me.shoot("score-sheet", RESULT)
    for player in (friend, twin):
        await player.send(asked.Ready(table=table, deal=me.deal["id"]))
    await me.until(playing)
    await friend.until(lambda view: view.table.phase == "playing")
    friend_plays = asyncio.create_task(friend.play_deal())
    while await me.await_turn() and not (len(me.deal["plays"]) >= 16 and len(me.view["you"]["hand"]) == 4):
        await me.play()
    await me.page.mouse.move(0, 0)
    await me.page.locator(".tray").wait_for(state="detached")
    await friend.send(asked.Say(room=table, id=new_id(), phrase="tea"))
    await me.shoot("table", MY_TURN)
    await me.page.locator("#chat-button").click()
    await me.shoot("chat", "section.chat")
    await me.escape()
    await me.press("Menu")
    await me.shoot_sheet("table-menu")
    await me.menu("Tea break")
    await me.shoot("tea-break", "section.note")
    await me.press("Play on")
    await me.follow("/privacy")
    await me.shoot("turn-elsewhere", ".seat-reminder")
    await me.page.go_back()
    await me.await_turn()
    friend_plays.cancel()
    await me.get_up()
    await me.shoot("way-back")
    await me.menu("Friends")
    await me.press("My invitations")
    await me.shoot_sheet("invitations")


async def other_tables(me: Tourist) -> None:
    twin = await me.twin()
    for name, others in [("two", "C"), ("three", "CC"), ("alone", "CCC")]:
        await open_table(me, twin, others, partners=False, target=101)
        for _ in range(4):
            await me.await_turn()
            await me.play()
        await me.await_turn()
        await me.shoot(f"table-{name}", MY_TURN)
    await twin.until(lambda view: view.table.version >= me.view["table"]["version"])
    await twin.play_deal()
    await me.shoot("score-sheet-alone", RESULT)
    await me.get_up()
    for name, number, regulars, ready in [
        ("invited", 8, REGULARS[2], "button.take"),
        ("watching", 9, REGULARS[1], ".seat"),
    ]:
        await me.go(f"/t/{await seat_regulars(me, number, *regulars)}")
        await me.shoot(name, ready)


async def bluff(me: Tourist) -> None:
    mine, rival = await me.twin(), await me.guest("Kerem")

    async def moves(*made: str) -> None:
        for move in made:
            await move_in_turn((mine, rival)[mine.view.table.game.deal.turn], move)
            await mine.until(lambda view: view.table.version >= rival.view.table.version)

    async def reveal(name: str, answer: str) -> None:
        # Afresh, so that no earlier stamp is still to come.
        await me.page.reload()
        await me.page.locator(".sign .claim").wait_for()
        await me.shoot_stamp(name, moves(answer))

    await me.go(await deal_bluff_deck(me.site, mine, rival))
    await me.await_turn()
    await moves("5S", "7D")
    await me.button("Lay face down").wait_for()
    await me.shoot("bluff-offer", MY_TURN)
    await me.press("Lay face down")
    await me.shoot("bluff-face-down")
    await moves("7C?")
    await me.shoot("bluff-claim", ".sign .claim")
    await reveal("bluff-doubled", CHALLENGE)
    await moves("8D", "2H?")
    await reveal("bluff-believed", BELIEVE)
    await moves("JD", "JC")
    await me.shoot("no-jack-pisti")
    await moves("9D", "3C", "3D", "4C", "KH?")
    await me.shoot("bluff-answer", ".sign .claim")
    await me.page.locator("#chat-button").click()
    await me.shoot("bluff-answer-chat", "section.chat")
    await me.escape()
    await reveal("bluff-caught", CHALLENGE)
    await me.menu("Table rules")
    await me.shoot_sheet("table-rules")
    await moves("6C", "6D", "QC", "QD?", BELIEVE)
    await asyncio.gather(mine.play_deal(), rival.play_deal())
    await me.shoot("bluff-result", RESULT)


async def play_now(me: Tourist) -> None:
    await me.press("Play now")
    await me.shoot("countdown", ".room")
    await me.await_turn()
    table = me.view["table"]["id"]
    twin, stranger, spectator = await me.twin(), await me.guest("Meltem"), await me.guest("Rüzgâr")
    await asyncio.gather(spectator.watch(table), twin.watch(table))
    await stranger.take_seat(asked.PlayNow())
    await me.shoot("newcomer", ".seat:has-text('Meltem')")
    # The stranger has yet to play, so the turn cannot come round.
    await me.play()
    await expect(me.hand).to_have_count(3)
    await me.hand.first.dispatch_event("click")
    await me.shoot("early-card")
    await me.escape()
    await twin.until(lambda view: view.table.version >= me.view["table"]["version"])
    await asyncio.gather(twin.play_deal(), stranger.play_deal())
    await me.press("Play again")
    await me.shoot("next-game", RESULT)


async def friends_link(me: Tourist) -> None:
    friend = await me.guest(LONG_NAME)
    view = await friend.take_seat(asked.Open(setup=Setup(others=[H] * 3, options=Options(private=True))))
    await friend.send(asked.Leave(table=view.table.id, occupancy=view.you.occupancy))
    link = f"/t/{view.table.id}#{view.you.invite.key}"
    twin = await me.twin()
    await open_table(me, twin, "CCC")
    await me.go(link)
    await me.shoot("first-to-come", "button.take")
    await me.page.locator("button.take").first.click()
    await me.shoot("other-game", "dialog")
    await me.press("Leave it and sit here")
    await me.press("Leave")
    await friend.account.withdraw(view.table.id)
    await me.go(link)
    await me.shoot("dead-link", ".message")

    table = await open_table(me, twin, "HHH", private=True)
    guest = await me.guest(LONG_NAME)
    await guest.take_seat(asked.Sit(table=table, chair=1, key=twin.view.you.invite.key))
    await me.press(me.word("Remove {name}", name=LONG_NAME))
    await me.shoot("remove-guest", "dialog")
    await me.press("Remove")
    await me.press("Removed guests")
    await me.shoot_sheet("removed-guests")
