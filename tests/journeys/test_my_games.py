"""A player's history and identity."""

import time

from playwright.async_api import expect

from pisti_client import my_turn
from pisti_protocol.base import new_id
from pisti_protocol.from_browser import Open
from pisti_protocol.players import Player
from pisti_protocol.results import Stint
from tests.journeys.past import finished_game, made_up_result, tell_the_club, twin_of, visit_as
from tests.journeys.visitor import PHONE, SMALL_PHONE
from tests.journeys.wire import Wire
from tests.services.games import deal_of, history_of, setup


async def test_my_games(visit, connect, site):
    player = await connect()
    await player.account.rename("Nurhayat")
    me = await visit_as(player, visit, None, size=PHONE)
    await my_games_waits_for_a_club_that_is_down_and_then_loads_by_itself(me)
    other = await visit("/games", size=PHONE, locale="tr-TR")
    await my_games_are_listed_carried_to_another_device_and_deleted(me, player, other)
    await expect(me.page.get_by_text("No games yet")).to_be_visible()
    await leaving_late_for_another_table_is_listed_and_counted_as_abandoned(me, connect)
    await other.resize(SMALL_PHONE)
    await every_page_of_games_is_reached_and_names_fit_a_small_phone(
        site, other, await twin_of(other, connect)
    )
    await back_from_a_review_and_a_reload_return_to_the_same_game(other)


async def my_games_waits_for_a_club_that_is_down_and_then_loads_by_itself(me):
    wire = await Wire.lay(me.page)
    await me.page.route("**/api/me/games", lambda route: route.abort(), times=1)
    await me.go("/games")
    await me.welcomed()
    await expect(me.button("Try again")).to_be_visible()
    wire.tell({"type": "status", "down": ["club"]})
    await expect(me.page.locator(".notice")).to_contain_text("Games are saved")
    wire.tell({"type": "status", "down": []})
    await expect(me.page.get_by_text("No games yet")).to_be_visible()
    me.excuse("Failed to load resource")


async def my_games_are_listed_carried_to_another_device_and_deleted(me, player, other):
    # An open page would pause its player's table.
    await me.page.goto("about:blank")
    await finished_game(player, level="easy")
    deal = await finished_game(player, "C", level="medium")
    newest = (await player.account.history()).games[0]
    await me.go("/games")

    games = me.page.locator("[data-outcome]")
    await expect(games).to_contain_text(["Against Medium", "Against Easy"])
    await expect(games.first).to_contain_text(
        f"{newest.totals[newest.seat]} – {newest.totals[1 - newest.seat]}"
    )
    await expect(games.first.get_by_role("link")).to_have_attribute("href", f"/deal/{deal.id}")
    both = (await player.account.history()).games
    sums = [2, sum(game.outcome == "won" for game in both), sum(game.pistis for game in both)]
    await expect(me.page.locator(".yazboz .sums b")).to_have_text([str(each) for each in sums])
    await expect(me.page.locator(".yazboz li b")).to_have_text(["Easy", "Medium"])
    medium = me.page.locator("[data-opposition=medium] .score")
    await expect(medium).to_have_text(f"{'1 win' if newest.outcome == 'won' else '0 wins'} in 1 game")
    await expect(me.page.get_by_text("kept for good")).to_be_visible()
    assert await me.serious_axe_findings() == []

    await me.press("Move to another device")
    code = await me.page.locator("code").inner_text()
    assert await me.serious_axe_findings() == []

    await expect(other.page.get_by_text("Henüz oynamadın")).to_be_visible()

    async def enter(code):
        await other.press("Kod gir")
        await other.page.get_by_role("textbox").fill(f" {code.lower()} ")
        await other.press("Buradan devam et")

    await enter(code)
    await expect(other.page.locator("main header:has(h1)")).to_contain_text("Nurhayat")
    await expect(other.page.locator("[data-outcome]")).to_have_count(2)
    await enter(code[::-1])
    await expect(other.page.locator("dialog p[role=alert]")).to_have_text(
        "Bu kod yanlış ya da artık geçersiz."
    )
    other.excuse("Failed to load resource")
    await other.page.keyboard.press("Escape")

    await other.press("Adımı ve geçmişimi sil")
    assert await other.serious_axe_findings() == []
    await other.press("Kalıcı olarak sil")
    await expect(other.page.get_by_text("Henüz oynamadın")).to_be_visible()
    await expect(other.page.locator("main header:has(h1)")).not_to_contain_text("Nurhayat")
    await other.follow(f"/deal/{deal.id}")
    await expect(other.page.get_by_role("button", pressed=True)).to_contain_text("Eski oyuncu")


async def leaving_late_for_another_table_is_listed_and_counted_as_abandoned(me, connect):
    player = await twin_of(me, connect)
    await me.page.goto("about:blank")
    await player.take_seat(Open(setup=setup("C")))
    while len((await player.until(my_turn)).table.game.deal.plays) < 40:
        await player.play(player.view.you.hand[0])
    assert not deal_of(player).result
    # In one step, or the computers could finish the game in between.
    await player.take_seat(Open(setup=setup("H"), leave_game=True))
    await history_of(player)

    await me.go("/games")
    await expect(me.page.locator("[data-outcome] h3")).to_have_text("Abandoned")
    await expect(me.page.locator("[data-outcome]")).to_contain_text("You left before the end.")
    await expect(me.page.locator("[data-opposition=easy] .score")).to_have_text(
        "0 wins in 1 game 1 abandoned"
    )


async def every_page_of_games_is_reached_and_names_fit_a_small_phone(site, me, player):
    now = time.time_ns() // 1_000_000
    partner, quitter = (Player(id=new_id(), name=name) for name in ("W" * 16, "Şemsettin Yılmaz"))
    crowded = [
        Stint(seat=0, player=player.player, outcome="void"),
        Stint(seat=1, player=quitter, left=True, outcome="void"),
        Stint(seat=2, player=partner, outcome="void"),
        Stint(seat=3, computer=0, outcome="void"),
        Stint(seat=1, outcome="void"),
    ]
    duel = [Stint(seat=0, player=player.player, outcome="won"), Stint(seat=1, computer=3, outcome="lost")]
    older = [made_up_result(duel, at=now - age, totals=(100 - age, 15)) for age in range(1, 53)]
    await tell_the_club(site, [made_up_result(crowded, at=now, ending="void", totals=None), *older])

    await me.go("/games")
    games = me.page.locator("[data-outcome]")
    await expect(games.first).to_contain_text("Oyun kimseye yazılmadı")
    await expect(games.first.locator("[data-role=partners] bdi")).to_have_text([partner.name])
    opponents = games.first.locator("[data-role=opponents] .one")
    await expect(opponents).to_have_text([f"{quitter.name} (kalktı)", "Cezve", "Eski oyuncu"])
    await expect(me.page.locator(".yazboz .score")).to_have_text("52 oyunda 52 galibiyet")
    assert await games.evaluate_all("all => all.every(game => game.scrollWidth <= game.clientWidth)")
    assert await me.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]

    await me.press("Daha eski oyunlar")
    await me.page.route("**/api/me/games?*", lambda route: route.abort(), times=1)
    await me.press("Daha eski oyunlar")
    await expect(me.page.get_by_text("Siteye ulaşılamıyor")).to_be_visible()
    await expect(games).to_have_count(50)
    me.excuse("Failed to load resource")
    await me.press("Daha eski oyunlar")
    await expect(games.locator("h3 span")).to_have_text([f"{game.totals[0]} – 15" for game in older])
    await expect(me.button("Daha eski oyunlar")).to_have_count(0)


async def back_from_a_review_and_a_reload_return_to_the_same_game(me):
    games = me.page.locator("[data-outcome]")
    review = games.last.get_by_role("link")
    await review.scroll_into_view_if_needed()
    top = await me.page.evaluate("scrollY")
    # The games are made up, so their deals are not stored.
    me.foresee("404")
    await review.click()
    await expect(games).to_have_count(0)
    for come_back in (me.page.go_back, me.page.reload):
        await come_back()
        await expect(review).to_be_focused()
        await expect(games).to_have_count(53)
        assert await me.page.evaluate("scrollY") == top
