"""What a result says besides who won: the plays to look at again, and the rating."""

import asyncio
import re

from playwright.async_api import expect

from pisti_protocol.from_browser import Open, Sit
from tests.journeys.past import visit_as
from tests.journeys.visitor import SMALL_PHONE, signed
from tests.services import games

PLACES = "all => all.map(each => each.getBoundingClientRect().toJSON())"


async def test_after_a_deal(visit, connect):
    player, review = await a_rated_game_is_played(connect)
    me = await visit_as(player, visit, None, size=SMALL_PHONE, locale="tr-TR")
    await the_plays_are_counted_and_nothing_moves(me, player.view.table, review)
    await me.switch_to_english()
    await the_rating_is_the_sites_and_no_grade_is_given(me, player)
    await the_line_leads_to_the_first_of_those_plays(me, review)


async def a_rated_game_is_played(connect):
    """Neither thinks, so there are plays to look at. Returns whoever has more, and their review."""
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
    deal = games.deal_of(player).id
    reviews = [(each, await each.account.review(deal, each.view.you.seat)) for each in players]
    return max(reviews, key=lambda pair: len(pair[1].mistakes))


async def the_plays_are_counted_and_nothing_moves(me, table, review):
    released = asyncio.Event()

    async def hold(route):
        await released.wait()
        await route.continue_()

    await me.page.route(re.compile("/review/|/ratings$"), hold)
    await me.go(f"/t/{table.id}")
    link, parts = me.page.locator(".review-link"), me.result.locator(".chairs, .paper, .review-link, .next")
    await expect(link).to_have_text("İncele")
    await expect(link).to_have_attribute("href", f"/deal/{table.game.deal.id}")
    await me.page.evaluate("document.fonts.ready")
    before = await parts.evaluate_all(PLACES)
    released.set()
    await expect(link).to_contain_text(f"{len(review.mistakes)} hamleye bir daha bak")
    rating = me.result.get_by_role("link", name="Reyting")
    await expect(rating).to_have_attribute("href", "/leaderboard")
    await expect(rating).to_contain_text("geçici")
    assert await parts.evaluate_all(PLACES) == before
    await expect(me.button("Bir daha oyna")).to_be_in_viewport(ratio=1)
    assert await me.serious_axe_findings() == []


async def the_rating_is_the_sites_and_no_grade_is_given(me, player):
    game = player.view.table.game
    changes = (await (await me.page.request.get(f"{me.url}/api/games/{game.id}/ratings")).json())["changes"]
    [own] = [each for each in changes if each["player"] == player.player.id]
    await expect(me.result).to_contain_text(
        f"Rating {own['rating']} {signed(own['change']) if own['change'] else '±0'} (provisional)"
    )
    await expect(me.result).not_to_contain_text(re.compile("Easy|Medium|Hard|luck|lost", re.I))


async def the_line_leads_to_the_first_of_those_plays(me, review):
    words = re.compile(f"{len(review.mistakes)} plays? to look at again")
    # In a tab of its own, since the other player is still at the table.
    async with me.page.context.expect_page() as opened:
        await me.result.get_by_role("link", name=words).click()
    tab = await opened.value
    first = tab.get_by_role("list", name=words).locator("[aria-current=true]")
    await expect(first).to_contain_text(f"Play {review.mistakes[0].ply + 1}")
    await expect(tab.locator(".commentary")).to_contain_text("which card would you play?")
