"""A busy site says when to come again, and the page does so by itself."""

from playwright.async_api import expect

from tests.journeys.test_review import careless_deal
from tests.journeys.visitor import SMALL_PHONE
from tests.journeys.wire import Wire

LATER = {"type": "error", "code": "unavailable", "detail": "too many are waiting", "seconds": 1}


async def test_a_review_that_is_told_to_come_later_appears_without_a_press(visit, connect, site):
    deal = await careless_deal(site, await connect())
    me = await visit(None, size=SMALL_PHONE)
    me.foresee("503")
    await me.page.route("**/review/*", lambda route: route.fulfill(status=503, json=LATER))
    await me.go(f"/deal/{deal.id}")
    await expect(me.page.get_by_text("Many deals are waiting")).to_be_visible()
    await me.page.unroute_all()
    await expect(me.page.locator(".figures")).to_contain_text("points lost")


async def test_a_hint_that_is_told_to_come_later_appears_without_another_press(visit):
    me = await visit(None, size=SMALL_PHONE)
    wire = await Wire.lay(me.page)
    await (await me.go()).host("3 computers", "Easy")
    await me.await_turn()

    def refuse_one_hint(message):
        if message["type"] != "hint":
            return message
        wire.mend()
        return wire.tell(LATER | {"about": "hint"})

    wire.upward = refuse_one_hint
    await me.press("Hint")
    await expect(me.page.locator(".toast")).to_contain_text("Your hint is on its way")
    await expect(me.page.locator(".hand .advised")).to_be_visible()
