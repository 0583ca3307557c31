"""A tournament as its player meets it at the table."""

import asyncio
import re

from playwright.async_api import expect

from pisti_protocol.events import EventOrder, EventPlan, EventSeat
from pisti_protocol.from_browser import Ready, Sit
from tests.journeys.past import visit_as
from tests.journeys.visitor import SMALL_PHONE, playing


async def test_a_tournaments_table(visit, connect):
    partner, player = await connect(), await connect()
    event = await partner.account.organise(EventPlan(name="Friday", rounds=1, deals=2))
    for entrant in (partner, player):
        await entrant.account.enter(event)
    me = await visit_as(player, visit, "/help", size=SMALL_PHONE)
    await me.welcomed()
    hall = f"{me.url}/e/{event}"
    seat = await the_player_is_taken_to_their_seat(me, partner, event)
    await they_come_back_to_it_from_the_hall_and_after_leaving(me, partner, seat, hall)
    deal = await the_round_leads_on_to_the_standings(me, partner, hall)
    await its_table_and_its_review_lead_to_the_hall(me, seat, deal, hall)


async def the_player_is_taken_to_their_seat(me, partner, event):
    await partner.account.order(event, EventOrder(kind="start"))
    seat = await partner.expect(EventSeat)
    await expect(me.page.get_by_role("heading", level=1)).to_have_text("Round 1/1 · Deal 1/2")
    await expect(me.page.locator(f"[data-seat='{seat.chair}']")).to_contain_text("Expected")
    # The partner's turn keeps the deal from running out while a computer has the player's cards.
    await partner.take_seat(Sit(table=seat.table, chair=seat.chair))
    return seat


async def they_come_back_to_it_from_the_hall_and_after_leaving(me, partner, seat, hall):
    me.sent.clear()
    await me.page.go_back()
    await expect(me.page).to_have_url(hall)
    await me.page.reload()
    await expect(me.button("Back to your table")).to_be_visible()
    assert "sit" not in [message["type"] for message in me.sent]
    await me.press("Back to your table")
    await expect(me.hand.first).to_be_visible()

    await me.menu("Leave the table")
    await expect(me.page.get_by_role("dialog")).to_contain_text("You gain nothing")
    await me.press("Leave")
    own = (seat.chair + 2) % 4
    await partner.until(lambda view: view.table.chairs[own].left)
    me.view = None
    await me.press("Back to your table")
    await me.until(lambda view: not view["table"]["chairs"][own]["held"])


async def the_round_leads_on_to_the_standings(me, partner, hall):
    """Returns its first deal."""
    _, first = await asyncio.gather(me.play_deal(), partner.play_deal())
    await me.press("Next deal")
    await partner.send(Ready(table=first.table.id, deal=first.table.game.deal.id))
    await asyncio.gather(me.until(playing), partner.until(lambda view: view.table.phase == "playing"))
    await expect(me.page.get_by_role("heading", level=1)).to_have_text("Round 1/1 · Deal 2/2")
    await asyncio.gather(me.play_deal(), partner.play_deal())
    await expect(me.result).to_contain_text(re.compile("Round 1 is over.*other tables.*This round", re.S))
    await me.press("To the standings")
    await expect(me.page).to_have_url(hall)
    await expect(me.page.get_by_role("heading", level=1)).to_contain_text("Friday")
    return first.table.game.deal


async def its_table_and_its_review_lead_to_the_hall(me, seat, deal, hall):
    await me.page.go_back()
    await expect(me.page).to_have_url(f"{me.url}/help")
    await me.go(f"/t/{seat.table}")
    await expect(me.page).to_have_url(hall)
    await me.follow(f"/deal/{deal.id}")
    await me.page.get_by_role("link", name="Friday · Round 1 · Deck 1").click()
    await expect(me.page).to_have_url(hall)
