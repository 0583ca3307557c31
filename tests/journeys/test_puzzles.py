"""Puzzles: a player's own mistakes, then the stock."""

from playwright.async_api import expect

from pisti_club.training.puzzles import stock
from tests.journeys.careless import SEAT, store_careless_deals
from tests.journeys.past import visit_as
from tests.journeys.visitor import SMALL_PHONE
from tests.services.games import judged


async def test_puzzles(visit, connect, site):
    await own_mistakes_come_first_at_every_size_of_table_and_lead_to_their_review(visit, connect, site)
    await a_newcomer_solves_the_stock_by_keyboard_and_loses_no_answer_to_an_outage(visit, connect)


def on_the_felt(me, puzzle):
    return expect(me.page.locator(".position")).to_have_attribute("data-puzzle", puzzle.id)


async def own_mistakes_come_first_at_every_size_of_table_and_lead_to_their_review(visit, connect, site):
    player = await connect()
    await store_careless_deals(site, player, 2, 3, 4)
    await judged(player)
    me = await visit_as(player, visit, "/puzzles", size=SMALL_PHONE)
    verdict, queue = me.page.locator(".verdict"), await player.account.puzzles()
    first = queue.puzzles[0]
    await on_the_felt(me, first)
    await expect(me.page.locator(".question")).to_contain_text(f"Mistakes to solve: {queue.own}.")
    seen = {first.table.open, *first.table.buried, *first.table.plays, *first.closed, *first.hand}
    unseen = [str(4 - sum(card[0] == rank for card in seen)) for rank in "A23456789TJQK"]
    await expect(me.page.locator(".unseen dd")).to_have_text(unseen)
    assert await me.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]

    await me.press("Who played what")
    await expect(me.page.locator("dialog td").get_by_role("img")).to_have_count(first.play.ply)
    await me.page.keyboard.press("1")
    await me.page.keyboard.press("Escape")
    await me.page.locator(f".hand [data-card='{first.play.card}']").click()
    await expect(verdict).to_contain_text("Not that one")
    await expect(verdict.locator("li")).to_have_count(len(first.hand))
    await expect(verdict.locator("li.played")).to_have_attribute("data-card", first.play.card)
    await expect(verdict.locator("li.played")).to_contain_text("Your pick")
    review = verdict.get_by_role("link", name="Review that deal")
    await expect(review).to_have_attribute("href", f"/deal/{first.deal}#{SEAT}-{first.play.ply + 1}")
    assert await me.serious_axe_findings() == []
    await verdict.locator(f"a[href='/help#{first.play.habit}']").click()
    await expect(me.page.locator("[data-habit][aria-current]")).to_be_visible()
    await expect(me.page).to_have_url(f"{me.url}/help#{first.play.habit}")
    await me.page.go_back()
    await expect(verdict).to_contain_text("Not that one")

    # Another device solves the rest of each deal's mistakes, which must then be passed over here.
    shown, solved = {first.deal}, 0
    while len(shown) < 3:
        puzzle = next(each for each in (await player.account.puzzles()).puzzles if each.id != first.id)
        solved += 1
        if puzzle.deal in shown:
            assert await player.account.answer_puzzle(puzzle.id, puzzle.play.solutions[0])
            continue
        shown.add(puzzle.deal)
        await me.press("Next")
        await on_the_felt(me, puzzle)
        await expect(me.page.locator(".seat")).to_have_count(puzzle.rules.seats - 1)
        async with me.page.expect_response(f"**/puzzles/{puzzle.id}"):
            await me.page.keyboard.press(str(puzzle.hand.index(puzzle.play.solutions[0]) + 1))
        await expect(verdict).to_contain_text("Right!")
        await expect(me.page.get_by_text(f"{solved} solved")).to_be_visible()


async def a_newcomer_solves_the_stock_by_keyboard_and_loses_no_answer_to_an_outage(visit, connect):
    player = await connect()
    first, second, third, *_ = (await player.account.puzzles()).puzzles
    me = await visit_as(player, visit, "/puzzles", locale="tr-TR")

    async def solve(puzzle):
        await on_the_felt(me, puzzle)
        await expect(me.page.locator(".question")).to_have_text("En iyi kâğıt hangisi?")
        for _ in range(puzzle.hand.index(puzzle.play.solutions[0]) + 1):
            await me.page.keyboard.press("ArrowRight")
        await me.page.keyboard.press("Enter")
        await expect(me.button("Sonraki")).to_have_accessible_description("Doğru!")

    await me.page.route("**/api/me/puzzles/*", lambda route: route.abort())
    await solve(first)
    await expect(me.page.locator("main [role=alert]")).to_contain_text("Siteye ulaşılamıyor")
    await me.page.keyboard.press("Enter")
    await solve(second)
    await me.page.unroute("**/api/me/puzzles/*")
    await me.page.keyboard.press("Enter")
    await on_the_felt(me, third)
    await me.page.reload()
    await on_the_felt(me, third)
    await expect(me.page.get_by_text("2 çözüldü")).to_be_visible()

    for puzzle in stock().values():
        await player.account.answer_puzzle(puzzle.id, puzzle.play.solutions[0])
    await me.page.route("**/api/me/puzzles", lambda route: route.abort(), times=1)
    await me.page.reload()
    await me.press("Yeniden dene")
    await expect(me.page.get_by_text("Bütün bulmacaları çözdün")).to_be_visible()
    me.excuse("Failed to load resource")
