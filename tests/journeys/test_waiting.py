"""A game that waits: after a lapse, with no clock, at a lone score sheet, and in a tea break."""

import asyncio
from functools import partial

import pytest
from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from pisti_texts import text
from tests.journeys.fit import misfits
from tests.journeys.past import address, open_table, start_afresh, twin_of, visit_as
from tests.journeys.visitor import PHONE, my_turn, playing
from tests.services import games
from tests.services.games import setup


@pytest.mark.parametrize("locale", ["en-GB", "tr-TR"])
async def test_waiting(start_site, visit, connect, locale):
    site, say = await start_site(turn_seconds=0.5, score_sheet_seconds=0.1), partial(text, locale[:2])
    join = partial(connect, url=site.url)
    twin = await join()
    await twin.take_seat(asked.Open(setup=setup("CCC")))
    me = await visit_as(twin, visit, address(twin), url=site.url, size=PHONE, locale=locale)
    await a_lapse_costs_one_hand_of_four_then_the_game_waits(me, twin, say)
    await start_afresh(me, site)
    await no_clock_is_chosen_once_and_remembered(me, say)
    await a_lone_score_sheet_waits_for_a_press(me, await twin_of(me, join), say)
    await friends_take_a_tea_break(me, await twin_of(me, join), join, say)


def waits_for_me(view):
    return view["table"]["stands"] and view["table"]["chairs"][view["you"]["seat"]]["held"]


async def a_lapse_costs_one_hand_of_four_then_the_game_waits(me, twin, say):
    view = await me.until(waits_for_me)
    assert (len(view["you"]["hand"]), len(me.deal["plays"]) // 16) == (4, 1)
    await expect(me.page.locator(".held")).to_contain_text(say("table.gameWaits"))
    await expect(me.page.locator("p.mine")).to_be_hidden()
    assert await misfits(me.page) == []

    await me.follow("/")
    await expect(me.button(say("lobby.goBack"))).to_be_visible()
    await expect(me.page.locator(".seat-reminder")).to_be_hidden()
    await me.follow("/privacy")
    await expect(me.page.locator(".seat-reminder")).to_contain_text(say("table.gameWaits"))
    await me.press(say("table.reclaim"))
    # The clock is so short that they lapse again.
    await twin.until(lambda view: len(view.table.game.deal.plays) >= 32)


async def no_clock_is_chosen_once_and_remembered(me, say):
    switch = me.page.get_by_role("switch", name=say("tableTerms.noClock"), exact=True)
    await me.take_empty_table()
    await me.page.locator("dialog summary").click()
    await switch.click()
    await expect(me.page.locator("dialog summary")).to_contain_text(say("tableTerms.noClock"))
    await me.press(say("setup.start"))
    view = await me.until(lambda view: not view["table"]["options"]["clock"] and my_turn(view))
    assert view["table"]["clock"] is None
    await expect(me.page.locator("p.mine")).to_be_visible()
    await expect(me.page.get_by_role("timer")).to_have_count(0)

    await me.press(say("shell.menu"))
    await me.press(say("table.leave"))
    await me.press(say("table.leaveNow"))
    await expect(me.page.locator("li[data-phase]").first).to_be_visible()
    await me.page.reload()
    await me.press(say("lobby.inviteFriends"))
    view = await me.until(lambda view: view["table"]["options"]["private"])
    assert view["table"]["options"]["clock"] is False


async def a_lone_score_sheet_waits_for_a_press(me, twin, say):
    await open_table(me, twin, "CCC", target=201)
    await twin.play_deal()
    await expect(me.button(say("result.nextDeal"))).to_be_enabled()
    assert (me.view["table"]["phase"], me.view["table"]["clock"]) == ("between", None)
    await me.press(say("result.nextDeal"))
    await me.until(playing)


async def friends_take_a_tea_break(me, twin, join, say):
    table = await open_table(me, twin, "HCC", private=True, clock=False, target=201)
    friend = await games.guest(join, twin, 1)
    await me.until(playing)
    sign = me.page.get_by_role("region", name=say("table.teaBreak"))
    await me.press(say("shell.menu"))
    await me.press(say("table.teaBreak"))
    await expect(sign).to_contain_text("10")
    await expect(sign).to_contain_text(say("table.teaCalledByYou"))
    await me.page.keyboard.press("1")
    await expect(me.page.locator(".toast")).to_have_text(say("table.teaFirst"))
    await friend.until(lambda view: view.table.tea_break)
    await friend.send(asked.TeaBreak(table=table, on=False))
    await expect(sign).to_be_hidden()

    await friend.account.rename("Abdurrahman Kaya")
    await friend.send(asked.TeaBreak(table=table, on=True))
    await expect(sign).to_contain_text("Abdurrahman Kaya")
    assert await misfits(me.page) == []
    await me.press(say("table.playOn"))
    await friend.until(lambda view: not view.table.paused)
    await expect(sign).to_be_hidden()

    await asyncio.gather(friend.play_deal(), twin.play_deal())
    await friend.send(asked.TeaBreak(table=table, on=True))
    await expect(sign).to_be_visible()
    await expect(me.button(say("result.nextDeal"))).to_be_hidden()
    await me.press(say("table.playOn"))
    await expect(me.button(say("result.nextDeal"))).to_be_enabled()
