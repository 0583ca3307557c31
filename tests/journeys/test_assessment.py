"""What the result says of the reader's play, luck and rating, and the daily deal's table."""

import asyncio
import json
import re
from importlib.resources import files

import pytest
from playwright.async_api import expect

from pisti_protocol.from_browser import Open, PlayDaily, Sit
from tests.journeys.past import visit_as
from tests.journeys.visitor import SMALL_PHONE, signed
from tests.services import games
from tests.sites import eventually

LEVELS = json.loads((files("pisti_protocol") / "points_lost.json").read_text())
PLACES = "all => all.map(each => each.getBoundingClientRect().toJSON())"
OVERFLOWING = """async (words) => {
  words.offsetWidth;  // Layout asks for the fonts.
  await document.fonts.ready;
  return words.scrollWidth > words.clientWidth ? [words.innerText, words.scrollWidth, words.clientWidth] : [];
}"""


async def test_the_result_says_how_you_played_and_your_new_rating_without_moving(visit, connect):
    players = []
    for _ in range(2):
        account = (await connect()).account
        await games.signed_up(account)
        players.append(await connect(account.cookie))
    player, other = players
    table = (await player.take_seat(Open(setup=games.setup("H")))).table
    await other.take_seat(Sit(table=table.id, chair=1 - player.view.you.seat))
    await games.play_deal(players)
    game, seat = player.view.table.game, player.view.you.seat
    await games.history_of(player)
    review = await player.account.review(game.deal.id, seat)

    me = await visit_as(player, visit, None, size=SMALL_PHONE, locale="tr-TR")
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

    english = await visit_as(player, visit, f"/t/{table.id}", size=SMALL_PHONE)
    changes = (await (await me.page.request.get(f"{me.url}/api/games/{game.id}/ratings")).json())["changes"]
    [own] = [each for each in changes if each["player"] == player.player.id]
    await expect(english.result).to_contain_text(
        f"Rating {own['rating']} {signed(own['change']) if own['change'] else '±0'} (provisional)"
    )
    await expect(english.result.get_by_role("link", name="Review")).to_have_attribute(
        "href", f"/deal/{game.deal.id}"
    )
    lost = re.search(
        r"Points lost: ([\d.]+)", await english.page.locator(".assessment[data-skill]").inner_text()
    )
    assert float(lost[1]) == pytest.approx(review.points_lost, abs=0.051)

    # The same deal, had it been judged otherwise: every wording, with its widest figures, fits the slate.
    judged = review.model_dump(mode="json") | {"uncounted": list(range(9))}
    stored = await (await me.page.request.get(f"{me.url}/api/deals/{game.deal.id}")).json()
    await me.page.unroute_all()
    for each in (me, english):
        await each.page.route("**/review/*", lambda route: route.fulfill(json=judged))
        await each.page.route("**/api/deals/*", lambda route: route.fulfill(json=stored))
    easy, medium = LEVELS["2"]["easy"], LEVELS["2"]["medium"]
    for lost, choices, hints, luck, skill, words in [
        (0, 18, 0, 100, "hard", r"like Hard.*You were very lucky \(\+100\)"),
        (medium * 0.7, 18, 0, -100, "aboveMedium", "outplayed Medium.*rotten luck"),
        (medium / 2, 9, 9, 20, "medium", r"like Medium.*\(9 hints\).*You were lucky"),
        (easy, 18, 0, -20, "easy", "like Easy.*You were unlucky"),
        (100, 18, 0, -6, "belowEasy", "Points lost: 100.0.*even"),
        (100, 9, 9, 0, "belowEasy", r"Points lost: 100.0 \(9 hints\)"),
        (100, 9, 0, 0, "belowEasy", "Your own plays lost 100.0"),
        (0, 1, 9, 0, "little", "Too little to judge.*Hinted plays do not count"),
        (0, 0, 0, 0, "nothing", "Nothing to judge.*A computer played for you"),
    ]:
        judged |= {"points_lost": lost, "choices": choices, "luck": luck}
        stored["hinted"] = list(range(hints))
        await asyncio.gather(me.page.reload(), english.page.reload())
        await expect(english.page.locator(".assessment")).to_contain_text(re.compile(words))
        for each in (me, english):
            await expect(each.page.locator(".assessment")).to_have_attribute("data-skill", skill)
            assert await each.page.locator(".assessment .words").evaluate(OVERFLOWING) == []


async def test_a_daily_deck_has_no_hints_or_company_and_leads_to_the_next(visit, connect):
    player = await connect()
    table = (await player.take_seat(PlayDaily())).table
    me = await visit_as(player, visit, f"/t/{table.id}", size=SMALL_PHONE)
    title = me.page.get_by_role("heading", level=1)
    await expect(title).to_have_text("Daily deal 1/3")
    await expect(me.button("Quick pace")).to_be_visible()
    await expect(me.button("Hint")).to_be_hidden()
    await expect(me.page.locator("#chat-button")).to_be_hidden()
    stranger = await visit(f"/t/{table.id}")
    await expect(stranger.page.get_by_role("main")).to_contain_text("Nobody can watch a daily deal")

    deal = (await player.play_deal()).table.game.deal
    await expect(me.page.locator(".assessment")).to_contain_text("Points lost")
    await stranger.go(f"/deal/{deal.id}")
    await expect(stranger.page.get_by_role("main")).to_contain_text("This is one of today’s decks.")
    await stranger.press("To the daily deal")
    await expect(stranger.page).to_have_url(f"{me.url}/daily")

    tab = await visit_as(player, visit, f"/deal/{deal.id}")
    await expect(tab.button("Replay from tomorrow")).to_be_disabled()
    await expect(tab.page.get_by_role("link", name="Daily deal 1/3")).to_have_attribute("href", "/daily")
    await tab.page.goto("about:blank")

    entries = await me.page.evaluate("history.length")
    await me.press("Next deck")
    await expect(title).to_have_text("Daily deal 2/3")
    assert await me.page.evaluate("history.length") == entries
    await me.switch_to_turkish()
    await me.press("Menü")
    await expect(me.button("Masadan kalk")).to_be_visible()
    await expect(me.button("Paylaş")).to_be_hidden()
    await me.press("Masadan kalk")
    await expect(me.page.get_by_role("dialog")).to_contain_text("bu deste yanar")
    await me.press("Kalk")
    await expect(me.page).to_have_url(f"{me.url}/daily")

    async def forfeited():
        return (await player.account.daily()).decks[1].state == "forfeited"

    await eventually(forfeited)

    table = (await player.take_seat(PlayDaily())).table
    await player.play_deal()
    await me.go(f"/t/{table.id}")
    await expect(title).to_have_text("Günün eli 3/3")
    await me.press("Günün sıralaması")
    await expect(me.page).to_have_url(f"{me.url}/daily")
