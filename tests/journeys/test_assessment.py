"""What the result says of the reader's play, luck and rating."""

import asyncio
import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from pisti_protocol.from_browser import Open, Sit
from tests.journeys.past import visit_as
from tests.journeys.visitor import SMALL_PHONE, signed
from tests.services import games

WORDINGS = Path(__file__).parents[2] / "web/src/features/result/wordings.snap"
"""Every wording with its widest figures, in both languages. Vitest keeps the file true."""
PLACES = "all => all.map(each => each.getBoundingClientRect().toJSON())"
OVERFLOWING = """async (words, wordings) => {
  await document.fonts.ready;
  return wordings.filter((lines) => {
    lines.forEach((line, index) => (words.children[index].textContent = line));
    return words.scrollWidth > words.clientWidth;
  });
}"""


async def test_the_assessment(visit, connect):
    player = await a_rated_game_is_played(connect)
    me = await visit_as(player, visit, None, size=SMALL_PHONE, locale="tr-TR")
    await the_figures_arrive_and_nothing_moves(me, player.view.table)
    await every_wording_fits_the_slate(me)
    await me.switch_to_english()
    await me.page.reload()
    await the_figures_are_the_sites(me, player)
    await every_wording_fits_the_slate(me, "en")


async def a_rated_game_is_played(connect):
    players = []
    for _ in range(2):
        account = (await connect()).account
        await games.signed_up(account)
        players.append(await connect(account.cookie))
    player, other = players
    table = (await player.take_seat(Open(setup=games.setup("H")))).table
    await other.take_seat(Sit(table=table.id, chair=1 - player.view.you.seat))
    await games.play_deal(players)
    await games.history_of(player)
    return player


async def the_figures_arrive_and_nothing_moves(me, table):
    await me.page.clock.install()
    released = asyncio.Event()

    async def hold(route):
        await released.wait()
        await route.continue_()

    await me.page.route(re.compile("/review/|/ratings$"), hold)
    await me.go(f"/t/{table.id}")
    slate, parts = me.page.locator(".assessment"), me.result.locator(".chairs, .paper, .assessment, .next")
    await expect(slate).to_be_visible()
    await me.page.clock.fast_forward(3000)
    await expect(slate).to_contain_text("sonra Oyunlarım’da")
    await me.page.evaluate("document.fonts.ready")
    before = await parts.evaluate_all(PLACES)
    released.set()
    await expect(slate).to_contain_text(re.compile(r"Kaybedilen puan: \d+,\d"))
    rating = me.result.get_by_role("link", name="Reyting")
    await expect(rating).to_have_attribute("href", "/leaderboard")
    await expect(rating).to_contain_text("geçici")
    assert await parts.evaluate_all(PLACES) == before
    await expect(me.button("Bir daha oyna")).to_be_in_viewport(ratio=1)
    assert await me.serious_axe_findings() == []


async def the_figures_are_the_sites(me, player):
    game = player.view.table.game
    review = await player.account.review(game.deal.id, player.view.you.seat)
    changes = (await (await me.page.request.get(f"{me.url}/api/games/{game.id}/ratings")).json())["changes"]
    [own] = [each for each in changes if each["player"] == player.player.id]
    await expect(me.result).to_contain_text(
        f"Rating {own['rating']} {signed(own['change']) if own['change'] else '±0'} (provisional)"
    )
    await expect(me.result.get_by_role("link", name="Review")).to_have_attribute(
        "href", f"/deal/{game.deal.id}"
    )
    lost = re.search(r"Points lost: ([\d.]+)", await me.page.locator(".assessment[data-skill]").inner_text())
    assert float(lost[1]) == pytest.approx(review.points_lost, abs=0.051)


async def every_wording_fits_the_slate(me, language="tr"):
    wordings = json.loads(WORDINGS.read_text())[language]
    assert await me.page.locator(".assessment .words").evaluate(OVERFLOWING, wordings) == []
