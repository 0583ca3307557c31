"""What moves and when, seen in the guided game, whose first cards are always the same."""

import itertools
import re

from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from tests.journeys.measures import SPARE_WIDTH
from tests.journeys.past import address, visit_as
from tests.journeys.spies import SET_HIDDEN
from tests.journeys.visitor import LAPTOP, PHONE, SMALL_PHONE, playing
from tests.journeys.wire import Wire

TOPMOST_IN_THE_MIDDLE = """() => {
    const middle = document.querySelector('.arrow').parentElement.getBoundingClientRect();
    const [x, y] = [middle.x + middle.width / 2, middle.y + middle.height / 2];
    const covers = ({ left, right, top, bottom }) => left < x && x < right && top < y && y < bottom;
    return [...document.querySelectorAll('.pile > div')]
        .filter(sprite => covers(sprite.getBoundingClientRect()))
        .sort((a, b) => b.style.zIndex - a.style.zIndex)[0]?.firstElementChild.dataset.card;
}"""
KEEP_THE_STAMP = """() => new MutationObserver(() => {
    const name = document.querySelector('.stamp bdi')?.textContent;
    const moods = [...document.querySelectorAll('[data-seat] [data-computer] :is(.glad, .sorry)')]
        .filter(face => getComputedStyle(face).opacity === '1').map(face => face.classList[0]);
    if (name) window.stamp ??= {name, moods, sparks: document.querySelectorAll('.burst i').length};
}).observe(document.body, {childList: true, subtree: true})"""


async def test_motion(visit, connect):
    player = await connect()
    me = await visit_as(player, visit, None, size=PHONE)
    wire = await Wire.lay(me.page)
    await me.page.clock.install()

    await a_buried_jack_is_shown(me, player, wire)
    await a_computers_capturing_card_is_readable_before_the_sweep(me)
    await expect(me.page.get_by_role("img", name="Under the stock: jack of diamonds")).to_be_visible()
    await me.resize(SMALL_PHONE)
    await a_long_name_leaves_room_for_to_play_and_an_opponents_pisti_is_named_and_not_cheered(
        me, player, wire
    )
    wire.mend()
    await me.resize(LAPTOP)
    await me.page.emulate_media(reduced_motion="no-preference")
    await a_hidden_tab_shows_the_present_with_no_old_motion(me, player)


async def begin_the_guided_game(me, player):
    await player.unwatch()
    await player.take_seat(asked.Learn(leave_game=True))
    await me.follow(address(player))
    await me.until(playing)
    await expect(me.hand).to_have_count(4)


async def a_buried_jack_is_shown(me, player, wire):
    def bury(message):
        if message["type"] == "table" and playing(message):
            message["table"]["game"]["deal"]["buried"] = ["JD"]
        return message

    wire.downward = bury
    await begin_the_guided_game(me, player)
    await expect(me.page.locator(".tray")).to_contain_text("It goes under the stock.")


async def a_computers_capturing_card_is_readable_before_the_sweep(me):
    await me.page.clock.pause_at(await me.page.evaluate("Date.now() / 1000 + 30"))
    await me.page.clock.run_for(500)
    await expect(me.page.get_by_text("Connection lost")).to_be_hidden()

    # The learner captures, the partner's jack takes the next card, and the last seat leads: all at once here.
    await me.play("7S")
    await expect(me.page.locator(".board")).to_have_attribute("data-ply", "4")
    on_top = []
    for _ in range(25):
        on_top.append(await me.page.evaluate(TOPMOST_IN_THE_MIDDLE))
        await me.page.clock.run_for(100)
    tenths = {card: len(list(run)) for card, run in itertools.groupby(on_top)}
    assert list(tenths) == ["7S", "JH", me.deal["pile"][-1]]
    assert tenths["JH"] >= 5
    await me.page.clock.resume()


async def a_long_name_leaves_room_for_to_play_and_an_opponents_pisti_is_named_and_not_cheered(
    me, player, wire
):
    def opponent_scores(message):
        if message["type"] == "table" and playing(message) and message["table"]["game"]["deal"]["plays"]:
            table = message["table"]
            table["chairs"][1] |= {"kind": "human", "player": {"id": "0" * 16, "name": "W" * 20}}
            table["game"]["deal"]["turn"], table["guided"] = 1, False
            for event in message["events"]:
                if event["type"] == "played" and event["card"] == "JH":
                    event["seat"] = event["capture"]["seat"] = 1
                    event["capture"]["bonus"] = 10
        return message

    wire.downward = opponent_scores
    await begin_the_guided_game(me, player)
    await me.page.evaluate(KEEP_THE_STAMP)
    await me.page.locator(".hand .advised").dispatch_event("click")
    stamp = await (await me.page.wait_for_function("() => window.stamp")).json_value()
    assert stamp == {"name": "W" * 20, "moods": ["sorry", "glad"], "sparks": 0}
    await expect(me.page.locator(".heap .plate.mine")).to_contain_text(re.compile(r"Us\s+\d+ cards"))
    assert await me.page.locator(".word.other", has_text="to play").evaluate(SPARE_WIDTH) > 0


async def a_hidden_tab_shows_the_present_with_no_old_motion(me, player):
    await begin_the_guided_game(me, player)
    await me.page.evaluate(SET_HIDDEN, True)
    await expect(me.page).to_have_title(re.compile("^Your turn"))
    for ply in (4, 8):
        await me.page.locator(".hand .advised").dispatch_event("click")
        await expect(me.page.locator(".board")).to_have_attribute("data-ply", str(ply))

    await me.page.evaluate(SET_HIDDEN, False)
    shown = await me.page.locator(".pile [data-card]").evaluate_all("all => all.map(one => one.dataset.card)")
    assert shown == me.deal["pile"]
    assert await me.page.locator(".stamp, .tray").count() == 0
    assert await me.page.get_by_label("1 pişti").count() == 1
    await expect(me.page).to_have_title("Pişti")
