"""What moves, when, and that it all fits the screen."""

import itertools
import re

import pytest
from playwright.async_api import expect

from tests.journeys.visitor import DESKTOP, PHONE, PHONE_SIDEWAYS, playing
from tests.journeys.wire import Wire

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    const value = hidden ? 'hidden' : 'visible';
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
}"""

TOPMOST_IN_THE_MIDDLE = """() => {
    const middle = document.querySelector('.arrow').parentElement.getBoundingClientRect();
    const [x, y] = [middle.x + middle.width / 2, middle.y + middle.height / 2];
    const covers = ({ left, right, top, bottom }) => left < x && x < right && top < y && y < bottom;
    return [...document.querySelectorAll('.pile > div')]
        .filter(sprite => covers(sprite.getBoundingClientRect()))
        .sort((a, b) => b.style.zIndex - a.style.zIndex)[0]?.firstElementChild.dataset.card;
}"""


async def in_the_guided_game(me):
    await me.press("Teach me")
    await expect(me.hand).to_have_count(4)
    return me


async def test_a_computers_capturing_card_is_readable_before_the_sweep(visit):
    me = await visit(None, size=PHONE)
    await me.page.clock.install()
    await in_the_guided_game(await me.go())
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


async def test_a_hidden_tab_shows_the_present_with_no_old_motion(visit):
    me = await in_the_guided_game(await visit(motion=True))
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


async def test_a_buried_jack_is_shown_and_stays_under_the_stock(visit):
    def bury(message):
        if message["type"] == "table" and playing(message):
            message["table"]["game"]["deal"]["buried"] = ["JD"]
        return message

    me = await visit(None, size=PHONE)
    (await Wire.lay(me.page)).downward = bury
    await in_the_guided_game(await me.go())
    await expect(me.page.locator(".tray")).to_contain_text("It goes under the stock.")
    await me.play("7S")
    await expect(me.page.get_by_role("img", name="Under the stock: jack of diamonds")).to_be_visible()


async def test_turn_sides_and_figures_are_clear_without_colour(visit):
    me = await visit(size=PHONE)
    await me.host("1 person, 2 computers", "Easy")
    await expect(me.page.locator("[data-figure=computer]")).to_have_count(2)
    shapes = {}
    for figure in await me.page.locator("[data-figure]").all():
        outline = "svg => [...svg.querySelectorAll('*')].map(part => part.getAttribute('d')).join()"
        shapes[await figure.get_attribute("data-figure")] = await figure.evaluate(outline)
    assert len(set(shapes.values())) == len(shapes) == 3

    await me.press("Fill with computers")
    await me.await_turn()
    await expect(me.page.locator(".arrow")).to_have_attribute("data-place", "0")
    await expect(me.page.locator(".seat.bottom").get_by_role("timer")).to_be_visible()
    await expect(me.page.locator(".board").get_by_text("Your turn")).to_be_visible()
    await expect(me.page.locator(".heap .plate")).to_contain_text(["Us", "Them"])


@pytest.mark.parametrize("size", [PHONE, PHONE_SIDEWAYS, DESKTOP], ids=["upright", "sideways", "desktop"])
async def test_the_table_fits_with_large_targets_and_chat_clear_of_the_hand(visit, size):
    me = await visit(size=size)
    await me.button("Play now").click(trial=True)
    await me.host("3 computers", "Easy")
    await me.await_turn()
    await expect(me.hand).to_have_count(4)
    # The note about a buried jack has a button, which would go while the buttons are measured.
    await me.page.keyboard.press("Escape")
    await expect(me.page.locator(".tray")).to_have_count(0)
    assert await me.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [
        *size.values()
    ]
    for button in await me.page.get_by_role("button").all():
        box = await button.bounding_box()
        assert min(box["width"], box["height"]) >= 44, await button.get_attribute("aria-label")
        await expect(button).to_be_in_viewport(ratio=0.8)

    await me.press("Chat")
    chat = await me.page.locator("section.chat").bounding_box()
    for card in await me.hand.all():
        box = await card.bounding_box()
        assert box["y"] >= chat["y"] + chat["height"] or box["x"] + box["width"] <= chat["x"]
