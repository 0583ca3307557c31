"""A tournament in the browser, from its link to its podium."""

import asyncio
import csv
import io
import re
from collections import defaultdict
from statistics import fmean

import httpx
import pytest
from playwright.async_api import expect
from pydantic import TypeAdapter

from pisti_protocol import from_browser as asked
from pisti_protocol.events import MISSED_DECK, EventOrder, EventPlan, EventSeat
from pisti_rules import DealRecord, replay, score
from tests.journeys.past import twin_of, visit_as
from tests.journeys.visitor import DESKTOP, SMALL_PHONE, playing

ROUNDS = 2
LINES = ".chalkboard li"


async def test_a_tournament(visit, connect):
    twin = await connect()
    event = await twin.account.organise(EventPlan(name="<b>Cuma</b> gecesi", rounds=ROUNDS, deals=1))
    host = await visit_as(twin, visit, f"/e/{event}")
    host.twin = twin
    leaver, *others = await the_organiser_joins_and_removes_someone(host, event, connect)
    await the_first_round_ends_in_a_pause(host, event, [leaver, *others])
    await leaver.account.leave_event(event)
    late = await visit(f"/e/{event}", size=SMALL_PHONE, locale="tr-TR")
    late.twin = await twin_of(late, connect)
    await a_latecomer_joins_and_plays_the_last_round(host, late, event, others)

    decks = await count_from_records(twin.account, event)
    board = await the_standings_are_what_the_records_give(host, late, decks)
    await the_latecomer_has_a_score_card_and_vouches_only_for_the_deck_they_saw_sealed(late, decks)
    await a_site_that_swaps_a_deck_and_its_fingerprint_is_found_out(host, event)
    await the_big_screen_shows_the_podium_and_every_place(host, event, board)


async def join(visitor, name, *, label="Your name", button="Join"):
    await visitor.page.get_by_label(label).fill(name)
    await visitor.press(button)
    await expect(visitor.page.get_by_label(label)).to_be_hidden()


async def play_by_client(client):
    seat = await client.expect(EventSeat, lambda seat: seat.round > client.round)
    client.round = seat.round
    await client.take_seat(asked.Sit(table=seat.table, chair=seat.chair))
    await client.play_deal()


async def play_by_twin(visitor, round_number):
    """The browser is seated with no press, and goes back to the tournament's page while its twin plays."""
    view = await visitor.until(
        lambda view: playing(view) and view["table"]["occasion"]["event"]["round"] == round_number
    )
    await expect(visitor.hand).to_have_count(4)
    await visitor.twin.watch(view["table"]["id"])
    await visitor.follow(f"/e/{view['table']['occasion']['event']['event']}")
    await visitor.twin.play_deal()
    await visitor.twin.unwatch()


async def count_from_records(account, event):
    """Each name's score for each deck that they played, by the rule as the page states it."""
    scores = defaultdict(list)
    async with httpx.AsyncClient(base_url=f"{account.url}/api") as web:
        for number in range(ROUNDS):
            deals = [
                await account.deal(table.deal) for table in (await account.event_deck(event, number)).tables
            ]
            files = [await web.get(f"deals/{deal.id}/record") for deal in deals]
            records = [TypeAdapter(DealRecord).validate_json(file.content) for file in files]
            assert len(records) == 4
            assert len({(record.deck, record.dealer) for record in records}) == 1
            margins = [first.points - second.points for first, second in (score(replay(r)) for r in records)]
            for deal, record, margin in zip(deals, records, margins, strict=True):
                for seat, chair in enumerate(deal.seats):
                    if chair.player:
                        lead = (margin - fmean(margins)) * (-1) ** seat
                        by_computer = sum((record.dealer + 1 + ply) % 4 == seat for ply in deal.stood_in)
                        scores[chair.player.name].append(min(lead, lead * (1 - by_computer / 12)))
    return scores


def figure(text):
    return float(text.replace("\N{MINUS SIGN}", "-").replace(",", "."))


async def board_of(visitor):
    lines = await visitor.page.locator(LINES).evaluate_all(
        "lines => lines.map(line => ['[data-rank]', 'bdi', 'b'].map(s => line.querySelector(s).textContent))"
    )
    return [(int(rank), name, figure(points)) for rank, name, points in lines]


async def the_organiser_joins_and_removes_someone(host, event, connect):
    """Returns the other three who are in."""
    page = host.page
    await expect(page.get_by_role("heading", level=1)).to_have_text("<b>Cuma</b> gecesi")
    await expect(page.get_by_text("Shuffled and sealed")).to_be_visible()
    await join(host, "Ayla")
    *entrants, stranger = clients = [await connect() for _ in range(4)]
    for client, name in zip(clients, ("Levent", "Berk", "Ceren", "Yabancı"), strict=True):
        client.round = 0
        await client.account.rename(name)
        await client.account.enter(event)

    await page.get_by_text("Remove someone").click()
    await page.locator(LINES).filter(has_text="Yabancı").click()
    await page.get_by_role("button", name="from the tournament").click()
    await host.press("Remove")
    await expect(page.locator(f"{LINES} bdi")).to_have_text(["Ayla", "Levent", "Berk", "Ceren"])
    assert (await stranger.account.event(event)).you.state == "removed"
    await host.history_settled()
    return entrants


async def the_first_round_ends_in_a_pause(host, event, others):
    page = host.page
    await host.press("Start now")
    await host.until(playing)
    # A pause has no clock for the latecomer to race.
    await host.twin.account.order(event, EventOrder(kind="pause"))
    await asyncio.gather(play_by_twin(host, 1), *map(play_by_client, others))
    await expect(page.get_by_text("Paused by the organiser")).to_be_visible()
    await expect(page.locator(".chalkboard header")).to_contain_text("After 1 of 2 decks")


async def a_latecomer_joins_and_plays_the_last_round(host, late, event, others):
    page = host.page
    await expect(late.page.get_by_text("1 / 2 açıldı")).to_be_visible()
    await join(late, "Işıl", label="Adın", button="Katıl")
    await expect(page.locator(LINES).filter(has_text="Levent")).to_contain_text("left")
    await expect(late.page.locator(f"{LINES}[aria-current=true]")).to_contain_text("Işıl")
    await late.press("Sohbet")
    await late.page.locator("section.chat input").fill("Geç kaldım!")
    await late.page.keyboard.press("Enter")
    await page.locator("#chat-button").click()
    await expect(page.get_by_role("log")).to_contain_text("Geç kaldım!")

    await host.twin.account.order(event, EventOrder(kind="start"))
    in_browsers = (play_by_twin(visitor, 2) for visitor in (host, late))
    await asyncio.gather(*in_browsers, *map(play_by_client, others))
    await expect(page.get_by_text("The tournament is over")).to_be_visible()
    await expect(late.page.get_by_text("Turnuva bitti")).to_be_visible()


async def the_standings_are_what_the_records_give(host, late, decks):
    page = host.page
    played = {name: len(own) for name, own in decks.items()}
    assert played == {"Ayla": 2, "Berk": 2, "Ceren": 2, "Levent": 1, "Işıl": 1}
    counted = {name: sum(own) + MISSED_DECK * (ROUNDS - len(own)) for name, own in decks.items()}
    board = await board_of(host)
    assert {name: points for _, name, points in board} == pytest.approx(counted, abs=0.011)
    totals = [points for *_, points in board]
    assert totals == sorted(totals, reverse=True)
    assert all(totals[rank - 1] == points for rank, _, points in board)
    assert await board_of(late) == board
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download (CSV)").click()
    rows = csv.DictReader(io.StringIO((await (await download.value).path()).read_text("utf-8-sig")))
    assert [(int(row["rank"]), row["name"], float(row["score"])) for row in rows] == board
    winners = [name for rank, name, _ in board if rank == 1]
    await expect(page.locator(".podium [data-rank='1'] bdi")).to_have_text(winners[:4])
    return board


async def the_latecomer_has_a_score_card_and_vouches_only_for_the_deck_they_saw_sealed(late, decks):
    await late.page.locator(f"{LINES}[aria-current=true]").click()
    card = late.page.get_by_role("table", name="Puan dökümü")
    await expect(card.locator("tbody").first).to_contain_text("Masada yoktu")
    points = [figure(text) for text in await card.locator(".score").all_text_contents()]
    assert points == pytest.approx([MISSED_DECK, *decks["Işıl"]], abs=0.011)
    assert await late.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]

    # The latecomer saw only the second deck while it was sealed.
    await late.page.keyboard.press("Escape")
    await late.page.get_by_text("Desteler").click()
    for number, verdict in ((1, "unwitnessed"), (2, "sound")):
        await late.press(f"{number}. deste")
        await expect(late.page.locator("[data-verdict]")).to_have_attribute("data-verdict", verdict)
        await expect(late.page.get_by_role("dialog").get_by_role("link")).to_have_count(4)
        await late.page.keyboard.press("Escape")


async def a_site_that_swaps_a_deck_and_its_fingerprint_is_found_out(host, event):
    page = host.page
    swapped = (await host.twin.account.event_deck(event, 1)).model_dump(mode="json")
    await page.route("**/decks/0", lambda route: route.fulfill(json=swapped))
    await page.get_by_text("The decks").click()
    await host.press("Deck 1")
    await expect(page.get_by_role("dialog")).to_contain_text("Deck check failed")
    await page.get_by_role("dialog").get_by_role("link").first.click()
    await expect(page).to_have_url(re.compile("/deal/"))
    await host.history_settled()
    await page.go_back()
    await expect(page.get_by_role("dialog", name="Deck 1")).to_be_visible()
    await page.keyboard.press("Escape")
    await expect(page).to_have_url(re.compile(f"/e/{event}$"))


async def the_big_screen_shows_the_podium_and_every_place(host, event, board):
    page = host.page
    await host.resize(DESKTOP)
    await host.go(f"/e/{event}#screen")
    await expect(page.locator(".podium")).to_be_in_viewport(ratio=1)
    await expect(page.locator(LINES).last).to_be_in_viewport(ratio=1)
    assert await board_of(host) == board
