"""The chalkboard of My games, and the advice that it leads to."""

import re

from playwright.async_api import expect

from tests.journeys.careless import store_careless_deals, store_judged_deals
from tests.journeys.fit import misfits
from tests.journeys.past import visit_as
from tests.journeys.visitor import SMALL_PHONE
from tests.services.games import judged


async def test_progress(visit, connect, site):
    player = await connect()
    me = await visit_as(player, visit, None, size=SMALL_PHONE)
    await one_deal_is_no_trend(site, me, player)
    await the_tenth_deal_brings_the_advice_that_is_needed(site, me, player)
    await a_long_trend_is_compared_with_the_levels_on_request(site, me, player)
    await each_shape_of_table_has_its_own_board(me)


async def one_deal_is_no_trend(site, me, player):
    await store_judged_deals(site, player, 4, True, [9])
    await me.go("/games")
    await expect(me.page.get_by_role("heading", name="Your name and history")).to_be_visible()
    await expect(me.page.locator(".chalkboard")).to_have_count(0)


async def the_tenth_deal_brings_the_advice_that_is_needed(site, me, player):
    board = me.page.locator(".chalkboard")
    await store_judged_deals(site, player, 4, True, [9] * 8)
    # Nothing has it judged before the page asks, so the board comes with a later answer.
    await store_careless_deals(site, player, 4)
    await me.page.reload()
    await expect(board).to_contain_text("What costs you most")
    await expect(board.locator("figure, .change, .comparison")).to_have_count(0)

    [trend] = (await judged(player)).trends
    advice = me.page.locator(f"[data-habit={trend.habits[0].habit}][aria-current]")
    await board.locator(".next a").click()
    await expect(advice).to_be_in_viewport(ratio=0.9)
    await me.go("/help#notice_passes")
    await me.page.evaluate("history.scrollRestoration = 'manual'")
    await me.page.reload()
    await expect(me.page.locator("[data-habit=notice_passes][aria-current]")).to_be_in_viewport(ratio=0.9)


async def a_long_trend_is_compared_with_the_levels_on_request(site, me, player):
    board = me.page.locator(".chalkboard")
    await store_judged_deals(site, player, 3, False, [9] * 20 + [0.5] * 21)
    await me.follow("/games")
    await expect(board).to_contain_text(re.compile(r"You are getting better.*It used to be 9\.0\.", re.S))
    await expect(board).not_to_contain_text(re.compile("Easy|Medium|Hard"))
    await me.press("Compare with the computers")
    await expect(board.get_by_role("status")).to_have_text("You play about as well as the Hard computer.")
    assert await me.serious_axe_findings() == []

    await me.switch_to_turkish()
    await expect(board.get_by_role("status")).to_have_text("Zor seviye bilgisayarla başa başsın.")
    assert await misfits(me.page) == []


async def each_shape_of_table_has_its_own_board(me):
    await me.page.get_by_role("link", name="Nasıl ölçülüyor?").click()
    await expect(me.page.get_by_role("heading", name="Daha iyi oynamak")).to_be_in_viewport()
    await me.page.go_back()
    await me.page.get_by_role("main").get_by_role("radio", checked=False).check()
    await expect(me.page.locator(".change")).to_have_count(0)
    await expect(me.page.locator(".chalkboard")).to_contain_text("En çok şundan kaybediyorsun")
    await me.press("Bulmaca çöz")
    await expect(me.page.locator(".position")).to_be_visible()
