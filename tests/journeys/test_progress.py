"""The chalkboard of My games, and the advice that it leads to."""

import json
from pathlib import Path

from playwright.async_api import expect

from tests.journeys.careless import store_careless_deals, store_judged_deals
from tests.journeys.past import visit_as
from tests.journeys.visitor import SMALL_PHONE
from tests.services.games import judged

LEVELS = json.loads((Path(__file__).parents[2] / "libs/pisti_protocol/points_lost.json").read_text())


async def test_progress(visit, connect, site):
    player = await connect()
    me = await visit_as(player, visit, "/games", size=SMALL_PHONE)
    await a_first_deal_reaches_the_board_and_leads_to_the_advice_that_it_needs(site, me, player)
    await a_long_trend_fits_the_phone_and_each_shape_of_table_has_its_own(site, me, player)


async def a_first_deal_reaches_the_board_and_leads_to_the_advice_that_it_needs(site, me, player):
    board = me.page.locator(".chalkboard")
    await expect(board).to_contain_text("Finish a deal")

    # Nothing has it judged before the page asks, so the first answer is that it waits.
    await store_careless_deals(site, player, 4)
    await me.page.reload()
    await expect(board).to_have_text("Hard is still going through one deal…")
    [trend] = (await judged(player)).trends
    figure = board.locator(".figure b")
    assert abs(float(await figure.inner_text()) - trend.points[0].mean) < 0.051
    await expect(board).to_contain_text("Too early to tell a trend: play 29 more deals.")
    await expect(board.locator(".levels p")).to_contain_text(["Hard", "Medium", "Easy"])
    assert abs(float(await board.locator(".levels b").last.inner_text()) - LEVELS["4p"]["easy"]) < 0.051
    assert await me.serious_axe_findings() == []

    advice = me.page.locator(f"[data-habit={trend.habits[0].habit}][aria-current]")
    await board.locator(".next a").click()
    await expect(advice).to_be_in_viewport(ratio=0.9)
    await me.go("/help#notice_passes")
    await me.page.evaluate("history.scrollRestoration = 'manual'")
    await me.page.reload()
    await expect(me.page.locator("[data-habit=notice_passes][aria-current]")).to_be_in_viewport(ratio=0.9)


async def a_long_trend_fits_the_phone_and_each_shape_of_table_has_its_own(site, me, player):
    await store_judged_deals(site, player, 3, False, [9] * 20 + [0.5] * 21)
    await me.follow("/games")
    await me.switch_to_turkish()
    await me.page.reload()
    change = me.page.locator(".change")
    await expect(change).to_contain_text("İlerliyorsun: eskiden 9,0 kaybediyordun.")
    assert await me.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    await me.page.get_by_role("main").get_by_role("radio", checked=False).check()
    await expect(change).to_contain_text("29 el daha")

    await me.page.get_by_role("link", name="Nasıl ölçülüyor?").click()
    await expect(me.page.get_by_role("heading", name="Kaybedilen puan")).to_be_in_viewport()
