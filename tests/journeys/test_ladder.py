"""Climbing the ladder. The browser's twin plays the cards."""

import pytest
from playwright.async_api import expect

from tests.journeys.fit import misfits
from tests.journeys.past import twin_of
from tests.journeys.visitor import PHONE, playing
from tests.services.climbs import play_until

pytestmark = pytest.mark.long


def regular(me, name):
    return me.page.get_by_role("radio", name=name, exact=True)


async def meet(me, button, step, name):
    """Returns the table's view."""
    me.view = None
    await me.press(button)
    view = await me.until(lambda view: playing(view) and view["table"]["chairs"][1]["step"] == step)
    seat = me.page.locator(".seat[data-seat='1']")
    await expect(seat).to_contain_text(name)
    await expect(seat.locator(f"[data-step='{step}']")).to_be_attached()
    return view["table"]


async def finish(me, twin, outcome):
    """The browser comes back for the result, which costs a fraction of watching."""
    await twin.watch(me.view["table"]["id"])
    await me.follow("/privacy")
    await play_until(twin, outcome)
    await me.page.go_back()
    await expect(me.result).to_be_visible()


async def beat_the_first(me, twin):
    await expect(regular(me, "Step 1: Bardak")).to_be_checked()
    await expect(me.page.get_by_text("Grabs every pile it can")).to_be_visible()
    assert await me.serious_axe_findings() == []
    assert await misfits(me.page) == []
    await me.flip("No clock")
    assert not (await meet(me, "Play Bardak", 1, "Bardak"))["options"]["clock"]
    await expect(me.button("Hint")).to_have_count(0)
    await finish(me, twin, "won")
    await expect(me.result).to_contain_text("Bardak")


async def lose_to_the_next_before_a_spectator(me, twin, visit):
    table = await meet(me, "Meet Şekerlik", 2, "Şekerlik")
    other = await visit()
    listed = other.page.locator(f"li:has(a[href='/t/{table['id']}'])")
    await expect(
        listed.get_by_role("img", name="Şekerlik (computer)").locator("[data-step='2']")
    ).to_be_attached()
    await expect(listed).to_contain_text("Ladder, step 2")
    await other.close()

    await me.switch_to_turkish()
    await finish(me, twin, "lost")
    assert (await meet(me, "Rövanş", 2, "Şekerlik"))["id"] == table["id"]
    await me.press("Menü")
    await me.press("Masadan kalk")
    await me.press("Kalk")


async def find_the_rank_and_the_matches(me):
    await expect(regular(me, "1. basamak: Bardak, geçtin")).to_be_attached()
    await expect(regular(me, "2. basamak: Şekerlik")).to_be_checked()
    assert await misfits(me.page) == []
    await me.page.locator("a.rank").click()
    await expect(me.page.locator("a.rank[href='/ladder']")).to_contain_text("Bardak")
    assert await misfits(me.page) == []
    match = me.page.locator("li[data-outcome=won]").filter(has_text="Bardak")
    await expect(match).to_contain_text("Merdiven")
    await match.locator("a[href^='/deal/']").first.click()
    await expect(me.page.locator("main [data-step='1']").first).to_be_attached()
    await expect(me.page.locator("li[data-outcome]")).to_have_count(0)
    await expect(me.page.locator("main")).to_contain_text("Bardak")


async def skip_to_the_top(me):
    await me.follow("/ladder")
    await regular(me, "9. basamak: Semaver").check()
    await expect(me.page.get_by_text("Bu kahvede üstüne yok")).to_be_visible()
    await meet(me, "Semaver ile oyna", 9, "Semaver")


async def test_a_guest_climbs_the_ladder(visit, connect):
    me = await visit("/ladder", size=PHONE)
    twin = await twin_of(me, connect)
    await beat_the_first(me, twin)
    await lose_to_the_next_before_a_spectator(me, twin, visit)
    await find_the_rank_and_the_matches(me)
    await skip_to_the_top(me)
