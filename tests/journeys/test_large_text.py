"""The table for weak eyes: with the Large text switch, zoomed, and with a large default font."""

import pytest
from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from tests.journeys.fit import LARGE_LAPTOP, LARGE_PHONE, SIGHTS, ZOOMED, Sight, misfits, seen_with
from tests.journeys.past import open_table, twin_of
from tests.journeys.visitor import PHONE, TWO_FRAMES, playing
from tests.journeys.wire import Wire

WORDS = {
    "en-GB": {"menu": "Menu", "options": "Options", "switch": "Large text", "hint": "Hint"},
    "tr-TR": {"menu": "Menü", "options": "Ayarlar", "switch": "Büyük yazı", "hint": "İpucu"},
}
SMALL = Sight("small", 320, 568)
SIDEWAYS = Sight("sideways", 640, 360)
SIZES = """() => {
    const font = selector => parseFloat(getComputedStyle(document.querySelector(selector)).fontSize);
    const pile = document.querySelector('.pile > div').offsetWidth;
    return {name: font('.seat .name bdi'), score: font('.scoreboard dd'), turn: font('p.mine'), pile};
}"""


@pytest.mark.parametrize("locale", WORDS)
async def test_a_table_for_weak_eyes(visit, connect, locale):
    me, words = await visit(None, size=PHONE, locale=locale), WORDS[locale]
    wire = await Wire.lay(me.page)
    wire.downward = crowd
    await me.go()
    twin = await twin_of(me, connect)
    table = await open_table(me, twin, "HCC", partners=False, target=151)
    await expect(me.page.locator("button.take")).to_be_visible()
    assert await misfits(me.page) == []

    await twin.send(asked.Fill(table=table))
    await me.until(playing)
    await turn_at_rest(me)
    await zoom_and_a_large_font_enlarge_the_table(me)
    await the_switch_in_another_tab_enlarges_it_and_is_remembered(me, words)
    await a_hint_and_the_chat_fit_and_a_card_can_be_pressed(me, twin, words)


def crowd(message):
    """Makes it late in a match."""
    if message["type"] == "table" and (game := message["table"]["game"]):
        game["totals"] = [108, 112, 132, 106]
        for side in game["deal"]["sides"]:
            side |= {"cards": 12, "pistis": ["8D"]}
    return message


async def turn_at_rest(me):
    """Once there is a pile to measure, no capture is on its way, and no cards are held up above the table."""
    while await me.await_turn() and not me.deal["pile"]:
        await me.play()
    await expect(me.page.locator(".pile > div")).to_have_count(len(me.deal["pile"]) + me.deal["closed"])
    await expect(me.page.locator(".tray, .stamp")).to_have_count(0)


async def sizes(me):
    await me.page.evaluate(TWO_FRAMES)
    return await me.page.evaluate(SIZES)


def barely_larger(before, after, zoom=1):
    return {part: (size, after[part]) for part, size in before.items() if after[part] * zoom < size * 1.25}


async def zoom_and_a_large_font_enlarge_the_table(me):
    assert await misfits(me.page) == []
    for sight, zoom in [(ZOOMED, 2), (LARGE_PHONE, 1), (LARGE_LAPTOP, 1)]:
        async with seen_with(me.page, Sight("usual", sight.width * zoom, sight.height * zoom)):
            await expect(me.page.locator(".large-print")).to_have_count(0)
            before = await sizes(me)
        async with seen_with(me.page, sight):
            await expect(me.page.locator(".large-print")).to_have_count(1)
            assert barely_larger(before, await sizes(me), zoom) == {}


async def the_switch_in_another_tab_enlarges_it_and_is_remembered(me, words):
    await expect(me.page.locator(".large-print")).to_have_count(0)
    before = await sizes(me)
    tab = await me.open_tab()
    await tab.press(words["menu"])
    await tab.press(words["options"])
    await tab.flip(words["switch"])
    await expect(tab.page.locator("html")).to_have_css("font-size", "20px")
    assert await misfits(tab.page, [SMALL]) == []
    await tab.page.close()

    await expect(me.page.locator(".large-print")).to_have_count(1)
    await me.page.reload()
    await me.await_turn()
    assert barely_larger(before, await sizes(me)) == {}
    assert await misfits(me.page, [SMALL, SIDEWAYS, *SIGHTS]) == []


async def a_hint_and_the_chat_fit_and_a_card_can_be_pressed(me, twin, words):
    await me.press(words["hint"])
    await expect(me.page.locator(".voice p.note")).to_be_visible()
    assert await misfits(me.page, [SIDEWAYS, ZOOMED]) == []

    await twin.send(asked.Say(room=me.view["table"]["id"], id=new_id(), phrase="tea"))
    async with seen_with(me.page, ZOOMED):
        await me.play()
        await me.await_turn()
    await me.page.locator("#chat-button").click()
    await expect(me.page.locator(".said").last).to_be_visible()
    assert await misfits(me.page) == []
