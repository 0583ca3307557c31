"""The daily deal's page, and the leaderboard."""

import re
from datetime import date, timedelta

from playwright.async_api import expect

from pisti_protocol.from_browser import PlayDaily
from tests.journeys.past import pasted, rated_duels, tell_the_club, visit_as
from tests.journeys.visitor import PHONE, SMALL_PHONE
from tests.services.games import signed_up

NO_SHARE_SHEET = "delete Navigator.prototype.share"
SHARE_SHEET = "() => { navigator.share = async ({ text }) => { window.shared = text; }; }"


def own_place(visitor):
    return visitor.page.locator(".chalkboard li[aria-current=true]")


async def test_the_daily_deal_leads_from_the_lobby_to_the_board_and_a_result_to_share(visit, connect):
    player = await connect()
    await player.account.rename("<i>Gündüz</i>")
    me = await visit_as(player, visit, None, size=SMALL_PHONE)
    await me.page.add_init_script(NO_SHARE_SHEET)
    await me.go()
    await me.page.get_by_role("link", name="Daily deal").click()
    for words in ("played once", "luck gains nothing", "public board", "as another guest"):
        await expect(me.page.get_by_text(words)).to_be_in_viewport(ratio=1)
    await expect(me.button("Play deck 1")).to_be_in_viewport(ratio=1)

    # An open page would pause its player's table.
    await me.page.goto("about:blank")
    deals = []
    for _ in range(2):
        await player.take_seat(PlayDaily())
        deals.append((await player.play_deal()).table.game.deal.id)

    await me.go("/daily")
    await me.press("Play deck 3")
    await expect(me.hand).to_have_count(4)
    await me.page.go_back()
    await me.press("Continue deck 3")
    await me.play_deal()
    deals.append(me.deal["id"])
    await me.page.go_back()
    await expect(own_place(me)).to_contain_text("<i>Gündüz</i>")
    daily = await player.account.daily()
    lost, each = f"{daily.you.points_lost:.2f}", [f"{deck.points_lost:.2f}" for deck in daily.decks]
    await expect(own_place(me).locator("b")).to_have_text(lost)
    for deal, figure in zip(deals, each, strict=True):
        await expect(me.page.locator(f"a[href='/deal/{deal}'] b")).to_have_text(figure)
    await expect(me.page.get_by_text("1-day streak")).to_be_visible()
    assert await me.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    assert await me.serious_axe_findings() == []

    # Every line is accounted for, so none can tell of a card.
    figures, day = f"{lost} ({' · '.join(each)})", date.fromisoformat(daily.day)
    await me.press("Share your result")
    title, points, place, link = (await pasted(me)).split("\n")
    assert title == f"Pişti · Daily deal · {day:%B} {day.day}, {day.year}"
    assert (points, link) == (f"Points lost: {figures}", f"{me.url}/daily?lang=en")
    assert re.fullmatch(r"Place \d+ of \d+", place)

    await me.switch_to_turkish()
    await me.page.evaluate(SHARE_SHEET)
    await me.press("Sonucunu paylaş")
    title, points, place, link = (await me.page.evaluate("shared")).split("\n")
    assert re.fullmatch(rf"Pişti · Günün eli · {day.day} \w+ {day.year}", title)
    assert (points, link) == (f"Kaybedilen puan: {figures.replace('.', ',')}", f"{me.url}/daily?lang=tr")
    assert re.fullmatch(r"\d+ kişi içinde \d+\. sıra", place)

    await me.press("Önceki gün")
    await expect(me.page).to_have_url(f"{me.url}/daily#{day - timedelta(days=1)}")
    await expect(me.page.get_by_text("O gün tahta boş kaldı")).to_be_visible()
    await me.press("Sonraki gün")
    await expect(own_place(me)).to_be_visible()
    await expect(me.button("Sonraki gün")).to_be_disabled()

    await me.go("/games")
    tickets = me.page.locator("[data-outcome]")
    await expect(tickets).to_contain_text([re.compile(rf"Günün\seli,\s{n}\.\sdeste") for n in (3, 2, 1)])
    await expect(tickets.filter(has_text="Özel")).to_have_count(0)


async def test_the_page_turns_with_the_day_and_says_what_a_forfeit_costs(visit, connect):
    player = await connect()
    today = await player.account.daily()
    ending = today.model_dump(mode="json") | {"seconds_left": 0, "streak": 7}
    await player.take_seat(PlayDaily())

    me = await visit_as(player, visit, None, size=PHONE, locale="tr-TR")
    await me.page.route("**/api/daily", lambda route: route.fulfill(json=ending), times=1)
    await me.go("/daily")
    await expect(me.button("1. desteye dön")).to_be_visible()
    await expect(me.page.get_by_text("günlük seri")).to_have_count(0)

    await me.press("Salon")
    await me.press("Arkadaş çağır")
    await expect(me.page.get_by_role("dialog")).to_contain_text("Bırakırsan deste yanar")
    await me.press("Bırak, yenisine başla")
    await me.until(lambda view: view["table"]["phase"] == "waiting")
    await me.go("/daily")
    await expect(me.page.get_by_text("Bir desten yandığı için bugün tahtaya giremezsin")).to_be_visible()
    await expect(me.button("2. desteyi oyna")).to_be_visible()


async def test_a_rating_is_provisional_and_then_has_a_place_on_the_leaderboard(visit, connect, site):
    player, rival = await connect(), await connect()
    await signed_up(player.account)
    rivals_name = await signed_up(rival.account)
    await tell_the_club(site, rated_duels((await rival.account.me()).player, "won", 20))

    async def lose(games):
        await tell_the_club(site, rated_duels((await player.account.me()).player, "lost", games))
        return await player.account.leaderboard()

    first = await lose(1)
    to_go = first.provisional_games - 1
    me = await visit_as(player, visit, "/games", size=SMALL_PHONE)
    await me.page.get_by_role("link", name=f"Rating {first.you.rating} provisional").click()
    await expect(me.page.get_by_text(f"{to_go} rated games to go")).to_be_visible()
    await expect(own_place(me)).to_have_count(0)

    you = (await lose(to_go)).you
    await me.switch_to_turkish()
    await me.page.reload()
    await expect(own_place(me).locator("b")).to_have_text(str(you.rating))
    await expect(me.page.get_by_text(f"{you.rank}. sıra")).to_be_visible()
    assert await me.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    assert await me.serious_axe_findings() == []

    await me.page.locator(".chalkboard li").filter(has_text=rivals_name).get_by_role("button").click()
    await me.page.get_by_role("dialog").get_by_text("Profil").click()
    rating = (await rival.account.history()).rating.rating
    await expect(me.page.get_by_role("link", name=f"Reyting {rating}", exact=True)).to_be_visible()
