"""Figures, names and the clock stay whole and apart where room is short."""

from playwright.async_api import expect

from pisti_protocol.base import new_id
from pisti_protocol.events import EventPlan
from tests.journeys.fit import LARGE_PHONE, ZOOMED, misfits, seen_with
from tests.journeys.measures import edges, overlap
from tests.journeys.past import visit_as
from tests.journeys.visitor import DESKTOP, PHONE, PHONE_SIDEWAYS, SMALL_PHONE
from tests.journeys.wire import Wire
from tests.services.games import started

ONE_LONG_WORD = "Abdurrahmanoğulları"
PHONES = (PHONE, PHONE_SIDEWAYS, SMALL_PHONE)

SETTLED = """async () => {
    await document.fonts.ready;
    for (let frames = 3; frames; frames--) await new Promise(requestAnimationFrame);
}"""
CROWDED = """cells => cells.filter(cell => {
    const range = new Range();
    range.selectNodeContents(cell);
    return range.getBoundingClientRect().width > cell.getBoundingClientRect().width - 3;
}).map(cell => cell.textContent)"""
BROKEN_OR_CUT = """names => names.filter(name => {
    const text = [...name.childNodes].find(node => node.nodeType === Node.TEXT_NODE && node.data);
    return name.scrollWidth > name.clientWidth || [...text.data.matchAll(/\\S+/g)].some(word => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    });
}).map(name => name.textContent)"""
SMALLEST = "all => Math.min(...all.map(each => parseFloat(getComputedStyle(each).fontSize)))"
SLICED = """paper => {
    const total = paper.querySelector('.final th').getBoundingClientRect();
    const edges = [paper.getBoundingClientRect().top, total.top];
    return [...paper.querySelectorAll('tr:not(.final), li')].filter(line => {
        const {top, bottom} = line.getBoundingClientRect();
        const crossed = edges.some(edge => top + 4 < edge && edge < bottom - 4);
        return crossed && line.checkVisibility({opacityProperty: true});
    }).map(line => line.textContent);
}"""


async def test_crowded_screens(visit, connect):
    (host,) = await started(connect, "CCC", partners=False, bluff=True, target=151)
    await host.account.rename(ONE_LONG_WORD)
    me = await visit_as(host, visit, None, size=SMALL_PHONE, locale="tr-TR")
    wire = await Wire.lay(me.page)
    wire.downward = crowd
    await me.go(f"/t/{host.view.table.id}")
    await no_bubble_covers_a_clock_and_no_name_a_button(me, wire)
    await four_totals_over_100_and_the_believed_cards_are_readable_and_no_line_is_sliced(me, host)
    await with_large_text_that_sheet_is_one_column_of_full_size(me, "Toplam / 151", "Sonraki el")
    await me.switch_to_english()
    await with_large_text_that_sheet_is_one_column_of_full_size(me, "Total, to 151", "Next deal")
    await the_big_screen_shows_a_long_name_whole(me, host)
    await a_small_phone_shows_your_long_name_whole(me)


def crowd(message):
    """Makes it the end of a long match among people with long names, or of a tournament."""
    if message["type"] == "event":
        message["event"] |= {"phase": "finished", "decks_scored": 1}
        (place,) = message["event"]["standings"]
        place |= {"rank": 1, "played": True}
    if message["type"] != "table":
        return message
    game = message["table"]["game"]
    game["totals"] = [108, 112, 132, 106]
    for seat, chair in enumerate(message["table"]["chairs"]):
        gone = {"id": str(seat) * 16, "name": ONE_LONG_WORD}
        chair |= {} if chair["player"] else {"kind": "human", "player": gone, "held": True, "left": True}
    if result := game["deal"]["result"]:
        game["sheet"] = [{"deal": new_id(), "points": [18, 19, 22, 18]} for _ in range(6)]
        result["record"]["claims"] = [{"ply": ply, "challenged": ply == 3} for ply in (3, 8, 13)]
        for side in result["sides"]:
            side |= {"pistis": 3, "pisti_points": 30}
    return message


async def resize(me, size):
    await me.page.set_viewport_size(size)
    await me.page.evaluate(SETTLED)


async def no_bubble_covers_a_clock_and_no_name_a_button(me, wire):
    async def covered(what, by):
        below, above = [await edges(me.page.locator(selector)) for selector in (what, by)]
        return [(one, other) for one in below for other in above if overlap(one, other)]

    await me.await_turn()
    view = me.view
    table, own = view["table"], view["you"]["seat"]
    for size in PHONES:
        await resize(me, size)
        assert await covered("button.round", by=".board .plate") == []
        lines = [
            {"id": new_id(), "player": chair["player"], "at": 1, "text": "Bir dakika dur", "phrase": None}
            for chair in crowd(view)["table"]["chairs"]
        ]
        wire.tell({"type": "chat", "room": table["id"], "lines": lines, "history": False})
        # The seat on the left has its seconds on its bubble's side, too.
        for seat in ((own + 3) % 4, own):
            table["game"]["deal"]["turn"] = seat
            wire.tell(view | {"events": []})
            await expect(me.page.locator(f"[data-seat='{seat}'] [role=timer]")).to_be_visible()
            assert await covered("[role=timer]", by=".speech") == []
        assert await covered(".heap b", by="[role=timer]") == []


async def four_totals_over_100_and_the_believed_cards_are_readable_and_no_line_is_sliced(me, host):
    page, table = me.page, host.view.table.id
    await page.goto("about:blank")
    await host.play_deal()
    await me.go(f"/t/{table}")
    await expect(page.locator("[data-line=total] td")).to_have_text(["108", "112", "132", "106"])
    believed = page.get_by_role("list", name="İnanılan kâğıtlar").get_by_role("listitem")
    paper = page.locator(".paper > .note")
    for size in PHONES:
        await resize(me, size)
        assert await page.locator(".count td, .scoreboard dd").evaluate_all(CROWDED) == []
        assert await paper.evaluate(SLICED) == []
        for each in (believed.first, believed.last, page.locator("[data-line=total] th")):
            await expect(each).to_be_in_viewport(ratio=0.95)
    for _ in range(3):
        await paper.evaluate("paper => paper.scrollBy(0, 30)")
        await page.evaluate(SETTLED)
        assert await paper.evaluate(SLICED) == []


async def with_large_text_that_sheet_is_one_column_of_full_size(me, title, onward):
    assert await misfits(me.page) == []
    totals = me.page.get_by_role("list", name=title).locator("b")
    for sight in (ZOOMED, LARGE_PHONE):
        async with seen_with(me.page, sight):
            await expect(totals).to_have_text(["108", "112", "132", "106"])
            await expect(totals.first).to_be_in_viewport(ratio=1)
            assert len({round(side["left"]) for side in await edges(me.page.locator(".side-counts ul"))}) == 1
            assert (
                await me.page.locator(".totals b, .long-count b").evaluate_all(SMALLEST) >= 0.9 * sight.font
            )
            await expect(me.page.locator(".long-count .claims li")).to_have_count(3)
            await expect(me.page.locator(".long-count a")).to_have_count(5)
            await me.button(onward).click(trial=True)
            await me.result.get_by_role("heading").first.scroll_into_view_if_needed()


async def the_big_screen_shows_a_long_name_whole(me, host):
    event = await host.account.organise(EventPlan(name="Kahvehanecilerimizin Kupası"))
    await host.account.enter(event)
    await me.go(f"/e/{event}#screen")
    await expect(me.page.locator(".podium")).to_contain_text(ONE_LONG_WORD)
    for size in ({"width": 1024, "height": 768}, DESKTOP):
        await resize(me, size)
        assert await me.page.locator("main bdi").evaluate_all(BROKEN_OR_CUT) == []


async def a_small_phone_shows_your_long_name_whole(me):
    for path in ("/account", "/games"):
        await me.follow(path)
        name = me.page.locator("main header bdi", has_text=ONE_LONG_WORD)
        await expect(name).to_be_attached()
        await resize(me, SMALL_PHONE)
        await expect(name).to_be_in_viewport(ratio=0.99)
        assert await name.evaluate_all(BROKEN_OR_CUT) == []
