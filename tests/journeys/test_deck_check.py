"""The page's check that nobody changed the deck. web/src has the forgeries that need no browser."""

from playwright.async_api import expect

from pisti_rules import commitment
from tests.journeys.past import address, visit_as
from tests.journeys.visitor import PHONE
from tests.journeys.wire import Wire
from tests.services.games import started


async def test_a_deck_changed_after_the_deal_fails_even_across_a_reload(visit, connect):
    (player,) = await started(connect, "CCC")
    me = await visit_as(player, visit, None, size=PHONE)

    def dishonest(message):
        if message["type"] == "table" and (deal := message["table"]["game"]["deal"])["result"]:
            record = deal["result"]["record"]
            deck = record["deck"]
            deck[4], deck[8] = deck[8], deck[4]
            deal["commit"] = record["commit"] = commitment(record["salt"], deck)
        return message

    (await Wire.lay(me.page)).downward = dishonest
    await me.go(address(player))
    await expect(me.hand).to_have_count(4)
    await me.page.goto("about:blank")
    await player.play_deal()
    await me.go(address(player))
    await me.result.locator("[data-verdict] button").click()
    check = me.page.get_by_role("dialog")
    await expect(check).to_contain_text("Deck check failed")
    await expect(check).to_contain_text("does not have the fingerprint it published")
    assert await me.serious_axe_findings() == []
