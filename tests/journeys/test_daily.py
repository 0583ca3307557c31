"""The daily deal: its page, its table and its board."""

import re
from datetime import date, timedelta

from playwright.async_api import expect

from pisti_protocol.from_browser import PlayDaily
from tests.journeys.past import pasted, twin_of, visit_as
from tests.journeys.visitor import SMALL_PHONE, playing
from tests.sites import eventually

NO_SHARE_SHEET = "delete Navigator.prototype.share"
SHARE_SHEET = "() => { navigator.share = async ({ text }) => { window.shared = text; }; }"


async def test_the_daily_deal(visit, connect):
    player = await connect()
    await player.account.rename("<i>Gündüz</i>")
    me = await visit_as(player, visit, None, size=SMALL_PHONE)
    await me.page.add_init_script(NO_SHARE_SHEET)
    await the_lobby_leads_to_the_days_rules(await me.go())
    stranger = await visit(None, size=SMALL_PHONE)
    deals = [await a_daily_deck_has_no_hints_or_company(me, player, stranger)]
    deals += await each_deck_leads_to_the_next(me, player)
    await the_board_has_the_result_and_it_is_shared(me, player, deals)
    await me.close()

    other = await twin_of(stranger, connect)
    await stranger.switch_to_turkish()
    await the_page_turns_with_the_day_and_says_what_a_forfeit_costs(stranger, other)
    await leaving_forfeits_a_deck_and_the_last_leads_to_the_board(stranger, other)


def own_place(visitor):
    return visitor.page.locator(".chalkboard li[aria-current=true]")


def title(me):
    return me.page.get_by_role("heading", level=1)


async def the_lobby_leads_to_the_days_rules(me):
    await me.menu("Daily deal")
    for words in ("played once", "luck gains nothing", "public board"):
        await expect(me.page.get_by_text(words)).to_be_in_viewport(ratio=1)
    await expect(me.button("Play deck 1")).to_be_in_viewport(ratio=1)


async def a_daily_deck_has_no_hints_or_company(me, player, stranger):
    await me.press("Play deck 1")
    table = (await player.watch((await me.until(playing))["table"]["id"])).table
    await expect(title(me)).to_have_text("Daily deal 1/3")
    await expect(me.button("Quick pace")).to_be_visible()
    await expect(me.button("Hint")).to_be_hidden()
    await expect(me.page.locator("#chat-button")).to_be_hidden()
    await stranger.go(f"/t/{table.id}")
    await expect(stranger.page.get_by_role("main")).to_contain_text("Nobody can watch a daily deal")

    deal = (await player.play_deal()).table.game.deal
    await expect(me.result.get_by_role("link", name="Review")).to_be_visible()
    await stranger.follow(f"/deal/{deal.id}")
    await expect(stranger.page.get_by_role("main")).to_contain_text("This is one of today’s decks.")
    await stranger.press("To the daily deal")
    await expect(stranger.page).to_have_url(f"{me.url}/daily")

    await me.follow(f"/deal/{deal.id}")
    await expect(me.button("Replay from tomorrow")).to_be_disabled()
    await expect(me.page.get_by_role("link", name="Daily deal 1/3")).to_have_attribute("href", "/daily")
    await me.page.go_back()
    return deal.id


async def each_deck_leads_to_the_next(me, player):
    """Returns the second deal and the third."""
    entry = await me.page.evaluate("navigation.currentEntry.index")
    await me.press("Next deck")
    await expect(title(me)).to_have_text("Daily deal 2/3")
    assert await me.page.evaluate("navigation.currentEntry.index") == entry
    await me.page.goto("about:blank")
    await player.watch(me.view["table"]["id"])
    second = (await player.play_deal()).table.game.deal.id

    await me.go("/daily")
    await me.press("Play deck 3")
    await expect(me.hand).to_have_count(4)
    await me.page.go_back()
    await me.press("Continue deck 3")
    await me.play_deal()
    await me.page.go_back()
    return [second, me.deal["id"]]


async def the_board_has_the_result_and_it_is_shared(me, player, deals):
    await expect(own_place(me)).to_contain_text("<i>Gündüz</i>")
    daily = await player.account.daily()
    lost, each = f"{daily.you.points_lost:.2f}", [f"{deck.points_lost:.2f}" for deck in daily.decks]
    await expect(own_place(me).locator("b")).to_have_text(lost)
    lines = me.page.locator(".chalkboard li b")
    await expect(lines).to_have_count(daily.players + 3)
    figures = [float(text) for text in await lines.all_inner_texts()]
    assert figures == sorted(figures)
    for deal, figure in zip(deals, each, strict=True):
        await expect(me.page.locator(f"a[href='/deal/{deal}'] b")).to_have_text(figure)
    await expect(me.page.get_by_text("1-day streak")).to_be_visible()
    assert await me.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    assert await me.serious_axe_findings() == []

    # Every line is accounted for, so none can tell of a card.
    figures, day = f"{lost} ({' · '.join(each)})", date.fromisoformat(daily.day)
    await me.press("Share your result")
    heading, points, place, link = (await pasted(me)).split("\n")
    assert heading == f"Pişti · Daily deal · {day:%B} {day.day}, {day.year}"
    assert (points, link) == (f"Points lost: {figures}", f"{me.url}/daily?lang=en")
    assert re.fullmatch(r"Place \d+ of \d+", place)

    await me.switch_to_turkish()
    await me.page.evaluate(SHARE_SHEET)
    await me.press("Sonucunu paylaş")
    heading, points, place, link = (await me.page.evaluate("shared")).split("\n")
    assert re.fullmatch(rf"Pişti · Günün oyunu · {day.day} \w+ {day.year}", heading)
    assert (points, link) == (f"Puan kaybı: {figures.replace('.', ',')}", f"{me.url}/daily?lang=tr")
    assert re.fullmatch(r"\d+ kişi arasında \d+\. sıra", place)

    await me.press("Önceki gün")
    await expect(me.page).to_have_url(f"{me.url}/daily#{day - timedelta(days=1)}")
    await expect(me.page.get_by_text("O gün sıralamaya giren olmadı")).to_be_visible()
    await me.press("Sonraki gün")
    await expect(own_place(me)).to_be_visible()
    await expect(me.button("Sonraki gün")).to_be_disabled()

    await me.follow("/games")
    tickets = me.page.locator("[data-outcome]")
    await expect(tickets).to_contain_text([re.compile(rf"Günün\soyunu,\s{n}\.\sel") for n in (3, 2, 1)])
    await expect(tickets.filter(has_text="Özel")).to_have_count(0)


async def the_page_turns_with_the_day_and_says_what_a_forfeit_costs(me, player):
    today = await player.account.daily()
    ending = today.model_dump(mode="json") | {"seconds_left": 0, "streak": 7}
    await player.take_seat(PlayDaily())

    await me.page.route("**/api/daily", lambda route: route.fulfill(json=ending), times=1)
    await me.go("/daily")
    await expect(me.button("1. ele dön")).to_be_visible()
    await expect(me.page.get_by_text("günlük seri")).to_have_count(0)

    await me.press("Salon")
    await me.press("Arkadaş çağır")
    await expect(me.page.get_by_role("dialog")).to_contain_text("Bırakırsan el yanar")
    await me.press("Bırak, yenisine başla")
    await me.until(lambda view: view["table"]["phase"] == "waiting")
    await me.follow("/daily")
    await expect(me.page.get_by_text("Bir el yandığı için bugün sıralamaya giremezsin")).to_be_visible()
    await expect(me.button("2. eli oyna")).to_be_visible()


async def leaving_forfeits_a_deck_and_the_last_leads_to_the_board(me, player):
    await me.press("2. eli oyna")
    await expect(title(me)).to_have_text("Günün oyunu 2/3")
    await me.press("Menü")
    await expect(me.button("Masadan kalk")).to_be_visible()
    await expect(me.button("Paylaş")).to_be_hidden()
    await me.press("Masadan kalk")
    await expect(me.page.get_by_role("dialog")).to_contain_text("bu el yanar")
    await me.press("Kalk")
    await expect(me.page).to_have_url(f"{me.url}/daily")

    async def forfeited():
        return (await player.account.daily()).decks[1].state == "forfeited"

    await eventually(forfeited)

    # An open page would pause its player's table.
    await me.page.goto("about:blank")
    table = (await player.take_seat(PlayDaily())).table
    await player.play_deal()
    await me.go(f"/t/{table.id}")
    await expect(title(me)).to_have_text("Günün oyunu 3/3")
    await me.press("Günün sıralaması")
    await expect(me.page).to_have_url(f"{me.url}/daily")
