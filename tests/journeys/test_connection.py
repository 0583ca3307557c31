"""A page on a bad network, with a wrong clock, or older than its site."""

import re
import time

from playwright.async_api import expect

from tests.journeys.partner import play_until_partners_turn
from tests.journeys.past import address, start_afresh, visit_as
from tests.journeys.visitor import PHONE
from tests.journeys.wire import Wire
from tests.services import games

LATER = {"type": "error", "code": "unavailable", "detail": "too many are waiting", "seconds": 1}


async def test_a_game_on_a_bad_connection(visit, connect, site):
    player = await games.host(connect, "CCC")
    me = await visit_as(player, visit, None, size=PHONE)
    me.wire = await Wire.lay(me.page)
    await me.page.clock.install(time=time.time() + 600)
    await me.go(address(player))
    await player.close()
    for step in (
        the_countdown_ignores_the_devices_clock,
        a_refused_card_returns_with_the_reason,
        a_new_build_reloads_the_page_into_its_seat,
        a_double_click_plays_one_card,
        a_pressed_card_moves_at_once_and_is_sent_until_it_arrives,
        a_hint_that_is_told_to_come_later_appears_without_another_press,
        a_service_that_is_down_is_named_while_the_game_goes_on,
        an_unconfirmed_play_gives_a_dead_link_up_soon_and_goes_first_on_the_next,
        a_silent_link_gets_a_notice_and_a_new_socket,
        while_the_site_is_down_the_clock_stands_and_no_socket_is_dialled,
        a_line_of_chat_arrives_once_or_returns_to_the_box_with_the_reason,
    ):
        await me.await_turn()
        await step(me)
        me.wire.mend()
    await start_afresh(me, site)
    await plays_missed_without_a_link_are_caught_up(me, await connect())


def plays_sent(me):
    return [message for message in me.sent if message["type"] == "play"]


async def the_countdown_ignores_the_devices_clock(me):
    await expect(me.page.get_by_role("timer")).to_have_text(re.compile(r"^(30|2\d)$"))


async def a_refused_card_returns_with_the_reason(me):
    not_mine = next(card for card in ("2C", "3C", "4C", "5C", "6C") if card not in me.view["you"]["hand"])
    me.wire.upward = lambda message: message | {"card": not_mine} if message["type"] == "play" else message
    await me.hand.last.click()
    await expect(me.page.locator(".toast")).to_have_text("That card is not in your hand.")
    await expect(me.hand).to_have_count(4)


async def a_new_build_reloads_the_page_into_its_seat(me):
    hand = await me.hand.evaluate_all("cards => cards.map(card => card.dataset.card)")
    welcome = me.frames[0]
    async with me.page.expect_event("load"):
        me.wire.tell(welcome | {"site": welcome["site"] | {"build": "newer"}})
    await expect(me.hand).to_have_count(4)
    assert await me.hand.evaluate_all("cards => cards.map(card => card.dataset.card)") == hand


async def a_double_click_plays_one_card(me):
    me.sent.clear()
    ply = len(me.deal["plays"])
    await me.hand.nth(1).dblclick(position={"x": 30, "y": 45}, delay=150)
    await me.until(lambda _: len(me.deal["plays"]) == ply + 4)
    await expect(me.hand).to_have_count(3)
    assert {(play["ply"], play["card"]) for play in plays_sent(me)} == {(ply, me.deal["plays"][ply])}


async def a_pressed_card_moves_at_once_and_is_sent_until_it_arrives(me):
    card = me.view["you"]["hand"][-1]
    me.wire.upward = lambda message: None if message["type"] == "play" else message
    await me.hand.last.click()
    await expect(me.page.locator(".pile")).to_have_attribute("data-top", card)
    assert card not in me.deal["plays"]
    me.wire.mend()
    await me.until(lambda _: card in me.deal["plays"])


async def a_hint_that_is_told_to_come_later_appears_without_another_press(me):
    def refuse_one_hint(message):
        if message["type"] != "hint":
            return message
        me.wire.mend()
        return me.wire.tell(LATER | {"about": "hint"})

    me.wire.upward = refuse_one_hint
    await me.press("Hint")
    await expect(me.page.locator(".toast")).to_contain_text("Your hint is on its way")
    await expect(me.page.locator(".hand .advised")).to_be_visible()


async def a_service_that_is_down_is_named_while_the_game_goes_on(me):
    me.wire.tell({"type": "status", "down": ["chat"]})
    await expect(me.page.locator(".notice")).to_have_text("Chat is not answering. Games go on.")
    await me.play()
    me.wire.tell({"type": "status", "down": []})
    await expect(me.page.locator(".notice")).to_be_hidden()


async def an_unconfirmed_play_gives_a_dead_link_up_soon_and_goes_first_on_the_next(me):
    card, wire = me.view["you"]["hand"][-1], me.wire
    lost, delivered, sockets = [], [], len(wire.sockets)

    def upward(message):
        dead = len(wire.sockets) == sockets and (lost or message["type"] == "play")
        (lost if dead else delivered).append(message["type"])
        return None if dead else message

    wire.upward = upward
    wire.downward = lambda message: None if lost and len(wire.sockets) == sockets else message
    await me.hand.last.click()
    await me.until(lambda _: card in me.deal["plays"])
    # Resends are a second apart, so their number tells the wait without a stopwatch.
    assert lost.count("play") <= 3
    assert lost[-2:] == ["ping", "play"]
    assert delivered[delivered.index("watch") :][:2] == ["watch", "play"]


async def a_silent_link_gets_a_notice_and_a_new_socket(me):
    sockets = len(me.wire.sockets)
    me.wire.go_silent()
    await expect(me.page.get_by_text("Connection lost")).to_be_visible()
    me.wire.mend()
    await expect(me.page.get_by_text("Connection lost")).to_be_hidden()
    assert len(me.wire.sockets) > sockets
    await me.play()


async def while_the_site_is_down_the_clock_stands_and_no_socket_is_dialled(me):
    wire, sockets = me.wire, len(me.wire.sockets)
    timer = me.page.get_by_role("timer")
    await me.page.route(f"{me.url}/", lambda route: route.fulfill(status=502))
    async with me.page.expect_response(lambda response: response.status == 502):
        await wire.sockets[-1].close()
    seconds = await timer.inner_text()
    async with me.page.expect_response(lambda response: response.status == 502):
        await me.page.clock.fast_forward(60_000)
    assert (await timer.inner_text(), len(wire.sockets)) == (seconds, sockets)

    await me.page.unroute_all()
    await expect(me.page.get_by_text("Connection lost")).to_be_hidden()
    await me.play()
    me.excuse("502")


async def a_line_of_chat_arrives_once_or_returns_to_the_box_with_the_reason(me):
    sockets = len(me.wire.sockets)
    await me.press("Chat")
    box, problem = me.page.get_by_label("Write a message"), me.page.locator(".chat .problem")
    await box.fill(huge := "ç" * 3000)
    await box.press("Enter")
    await expect(problem).to_contain_text("Not sent. That message is too long: 300 characters")
    await expect(box).to_have_value(huge)
    assert len(me.wire.sockets) == sockets

    # The line gets through, but nothing comes back, so the page cannot know that.
    me.wire.downward = lambda _: None
    await box.fill("one tea")
    await box.press("Enter")
    await expect(problem).to_contain_text("The site is not answering")
    await expect(box).to_have_value("one tea")
    await box.press("Enter")
    me.wire.mend()
    await me.wire.sockets[-1].close()
    await expect(me.page.get_by_role("log").get_by_text("one tea")).to_have_count(1)
    await expect(box).to_have_value("")
    await expect(problem).to_be_empty()
    assert len({message["id"] for message in me.sent if message["type"] == "say"}) == 1


async def plays_missed_without_a_link_are_caught_up(me, friend):
    view = await play_until_partners_turn(me, friend)
    await me.page.evaluate("window.notReloaded = true")

    me.wire.go_silent()
    await me.wire.sockets[-1].close()
    await expect(me.page.get_by_text("Connection lost")).to_be_visible()
    await friend.play(view.you.hand[0])
    view = await friend.until(lambda view: view.table.game.deal.turn == me.view["you"]["seat"])
    me.wire.mend()
    await me.wire.sockets[-1].close()

    await expect(me.page.locator(".board")).to_have_attribute(
        "data-ply", str(len(view.table.game.deal.plays))
    )
    await expect(me.page.get_by_text("Connection lost")).to_be_hidden()
    assert await me.page.evaluate("window.notReloaded")
