"""The guided game, from a first visit."""

import re

from playwright.async_api import expect

from tests.journeys.measures import edges
from tests.journeys.visitor import PHONE


async def test_the_guided_game(visit):
    me = await visit(size=PHONE)
    await a_part_that_fails_to_load_reloads_the_page_into_its_seat(me)
    await the_closed_cards_are_held_clear_of_the_pile(me)
    await the_coach_teaches_a_pisti_and_the_jack(me)


async def a_part_that_fails_to_load_reloads_the_page_into_its_seat(me):
    reloads = []
    me.page.on("request", lambda request: request.is_navigation_request() and reloads.append(request))
    await me.page.route(
        "**/assets/TablePage-*.js", lambda route: route.continue_() if reloads else route.fulfill(status=404)
    )
    async with me.page.expect_event("load"):
        await me.press("Teach me")
    await expect(me.hand).to_have_count(4)
    me.excuse("404")
    await me.page.unroute_all()


async def the_closed_cards_are_held_clear_of_the_pile(me):
    coach = me.page.locator(".voice")
    await expect(coach).to_contain_text("Play your seven of spades")
    await expect(me.page.get_by_role("timer")).to_have_count(0)
    await me.button("jack of clubs").click(force=True)
    assert not [message for message in me.sent if message["type"] == "play"]

    pile = await edges(me.page.locator(".pile svg, .pile img"))
    await me.play("7S")
    [tray] = await edges(me.page.locator(".tray"))
    assert min(card["top"] for card in pile) - tray["bottom"] >= 8
    await expect(me.page.locator(".tray").get_by_role("img")).to_have_count(3)


async def the_coach_teaches_a_pisti_and_the_jack(me):
    coach = me.page.locator(".voice")
    await expect(coach).to_contain_text("for a pişti")
    await me.page.reload()
    await me.page.locator(".hand .advised").click()
    await expect(me.page.get_by_label(re.compile("^Us: .* 1 pişti"))).to_be_visible()
    await me.until(lambda _: len(me.deal["plays"]) == 8)
    if match := [card for card in me.view["you"]["hand"] if card[0] == me.deal["pile"][-1][0]]:
        await expect(coach).to_contain_text("save your jack")
        await me.play(*match)
        await me.await_turn()
    await expect(coach).to_contain_text("A jack takes any pile")
    await me.play("JC")

    await me.await_turn()
    if not match:
        await me.play(aim=False)
        await me.await_turn()
    for fact in ("each jack that you take scores 1", "ten of diamonds 3", "most cards scores 3"):
        await expect(coach).to_contain_text(fact)
        await me.play(aim=False)
        await me.await_turn()
    await me.press("Last capture")
    await expect(me.page.locator(".tray").get_by_role("img").first).to_be_visible()
    await me.press("Hint")
    await expect(coach).to_contain_text(re.compile(r"Play the \w+ of \w+\. \w+"))
    await me.play_deal()
    await me.press("Leave")
    await expect(me.button("Play now")).to_be_visible()
    await expect(me.button("Teach me")).to_have_count(0)
