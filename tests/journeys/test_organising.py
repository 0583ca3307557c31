"""Setting a tournament up, and gathering its people."""

import re
from datetime import UTC, datetime, timedelta

from playwright.async_api import expect

from pisti_protocol.base import new_id
from pisti_protocol.events import EventPlan, EventSeat
from tests.journeys.past import twin_of
from tests.journeys.test_accounts import sign_in
from tests.journeys.visitor import SMALL_PHONE
from tests.services.games import PASSWORD, signed_up
from tests.sites import admin

NAME = "<b>Cuma</b> gecesi"


async def test_organising(site, visit, connect):
    organiser = await visit(size=SMALL_PHONE, locale="tr-TR", timezone_id="Europe/Istanbul")
    await a_tournament_is_made_once_though_its_answer_is_lost(organiser)
    guest = await visit()
    await a_fixed_pair_gathers_by_code_and_the_tournament_is_deleted(organiser, guest)

    await organiser.switch_to_english()
    await guest.resize(SMALL_PHONE)
    await an_organiser_is_asked_before_starting_with_one_and_told_of_the_limit_of_five(
        guest, organiser, connect
    )
    await a_weekly_evening_is_answered_moved_stopped_and_held_again(organiser, guest)
    await guest.close()
    username = await the_tournaments_page_offers_to_bring_along_the_guest_who_is_in_it(organiser, connect)
    await admin(site, "grant", username)
    await a_moderator_follows_a_series_link_skips_a_week_and_resets_a_name(site, organiser)


async def a_tournament_is_made_once_though_its_answer_is_lost(organiser):
    await organiser.press("Menü")
    await organiser.press("Turnuvalar")
    await organiser.press("Turnuva düzenle")
    await organiser.page.get_by_label("Turnuvanın adı").fill(NAME)
    await organiser.press("Tur sayısı: artır")
    await expect(organiser.page.get_by_text("Yaklaşık 45 dakika")).to_be_visible()
    await organiser.choose("Eşler sabit", "Belirli bir saatte")
    time = await organiser.page.get_by_label("Gün ve saat").input_value()
    await organiser.flip("Blöflü pişti")
    await organiser.page.locator("dialog summary").click()
    await organiser.flip("Vale piştisi 20 sayı")

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    organiser.foresee("ERR_FAILED")
    await organiser.page.route("**/api/events?*", lose_the_answer, times=1)
    await organiser.press("Oluştur")
    await expect(organiser.page.get_by_text("Siteye ulaşılamıyor")).to_be_visible()
    await organiser.button("Oluştur").evaluate("button => (button.click(), button.click())")
    await expect(organiser.page.get_by_text("Turnuvadasın")).to_be_visible()
    await expect(organiser.page.locator("header .plan")).to_contain_text("Blöflü, Vale piştili")
    await expect(organiser.page.get_by_text("başında durman gerekmez")).to_be_visible()
    assert await organiser.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    await organiser.press(re.compile("^Ad ve resim"))
    await organiser.page.get_by_label("Başkalarının göreceği ad").fill("Nermin")
    await organiser.press("Kaydet")
    await expect(organiser.page.get_by_role("listitem").filter(has_text="Nermin")).to_be_visible()
    await organiser.history_settled()

    events = await organiser.page.evaluate("fetch('/api/events').then(answer => answer.json())")
    [plan] = [event["plan"] for event in events["own"]]
    assert plan == {
        "name": NAME,
        "starts_at": datetime.fromisoformat(f"{time}+03:00").timestamp() * 1000,
        "rules": "standard",
        "jack_pisti": 20,
        "last_card_pisti": None,
        "open_bottom": False,
        "bluff": True,
        "rounds": 5,
        "deals": 3,
        "pairing": "fixed",
        "listed": False,
        "group": None,
    }


async def a_fixed_pair_gathers_by_code_and_the_tournament_is_deleted(organiser, guest):
    await guest.press("Join by code")
    code = await organiser.page.locator(".poster .code").inner_text()
    await guest.page.get_by_role("dialog").get_by_role("textbox").fill(code.lower())
    await guest.press("Join")
    await guest.page.get_by_label("Your name", exact=True).fill("Şükrü")
    await guest.press("Join")

    await organiser.press("Eşini seç")
    await organiser.page.get_by_label("Adıyla ara").fill("sukru")
    await organiser.page.get_by_role("dialog").get_by_role("button", name="Şükrü").click()
    await guest.press("Accept")
    await expect(organiser.page.locator("li.pair")).to_contain_text("Şükrü")
    await expect(guest.page.get_by_text("Your partner", exact=True)).to_be_visible()
    await guest.press("Undo")
    await expect(organiser.page.locator("li.pair")).to_have_count(0)
    await expect(guest.button("Delete")).to_have_count(0)

    await guest.press("Lobby")
    await guest.page.get_by_role("link", name=NAME).click()
    await expect(guest.page.get_by_text("You are in")).to_be_visible()

    await organiser.press("Sil")
    await organiser.page.get_by_role("dialog").get_by_role("button", name="Sil", exact=True).click()
    await expect(organiser.page).to_have_url(re.compile("/events$"))
    await expect(guest.page.get_by_text("was called off")).to_be_visible()


async def an_organiser_is_asked_before_starting_with_one_and_told_of_the_limit_of_five(me, stranger, connect):
    organiser, player = await twin_of(me, connect), await connect()
    event, *_ = [await organiser.account.organise(EventPlan(name=new_id())) for _ in range(5)]
    await player.account.enter(event)
    await me.follow(f"/e/{event}")
    await me.press("Start now")
    await (
        me.page.get_by_role("dialog", name="Start with one player?")
        .get_by_role("button", name="Start")
        .click()
    )
    seat = await player.expect(EventSeat)

    await stranger.go(f"/t/{seat.table}")
    await stranger.page.get_by_role("link", name="To the tournament").click()
    await expect(stranger.page).to_have_url(re.compile(f"/e/{event}$"))

    await me.follow("/events")
    await me.press("Organise a tournament")
    me.foresee("400")
    await me.press("Create")
    await expect(me.page.get_by_role("alert").filter(has_text="five tournaments at a time")).to_be_visible()


async def a_weekly_evening_is_answered_moved_stopped_and_held_again(me, regular):
    await me.follow("/events")
    await me.press("Organise a tournament")
    await me.choose("At a set time")
    day = datetime.now(UTC).date() + timedelta(days=2)
    await me.page.get_by_label("Day and time").fill(f"{day}T21:00")
    await me.flip("Every week")
    await me.press("Create")
    await expect(me.page.locator("header .plan")).to_contain_text("Every week")
    await regular.go(f"/e/{me.page.url.rpartition('/')[2]}")
    await regular.press("I cannot come")
    await expect(me.page.locator(".declined")).to_contain_text("Şükrü")
    await regular.press("I am coming after all")
    await expect(me.page.get_by_text("Not coming")).to_be_hidden()

    await me.press("Change name or time")
    await me.page.get_by_label("Day and time").fill(f"{day}T22:30")
    await me.press("Save")
    await expect(me.page.locator("header .plate")).to_contain_text("10:30")
    async with me.page.expect_download() as download:
        await me.page.get_by_role("link", name="Add to my calendar").click()
    assert f"DTSTART:{day:%Y%m%d}T193000Z".encode() in (await (await download.value).path()).read_bytes()
    await me.press("Skip this one")
    await me.page.get_by_role("dialog").get_by_role("button", name="Skip this one").click()
    await me.page.get_by_role("link", name="The next one").click()
    await expect(me.page.locator("header .plate")).to_contain_text("9:00")
    await regular.follow("/events")
    await expect(regular.page.get_by_role("heading", name="Are you coming?")).to_be_visible()

    await me.press("Change name or time")
    await me.flip("Every week")
    await me.press("Save")
    await expect(me.button("Skip this one")).to_be_hidden()
    await me.history_settled()
    last = me.page.url.rpartition("/")[2]
    await me.press("Delete")
    await me.page.get_by_role("dialog").get_by_role("button", name="Delete", exact=True).click()
    await expect(me.page).to_have_url(re.compile("/events$"))
    await me.follow(f"/e/{last}")
    await me.press("The same again")
    await expect(me.page.get_by_label("Day and time")).to_have_value(f"{day + timedelta(days=14)}T21:00")
    await me.press("Create")
    await expect(me.page.get_by_role("heading", name="Are you coming?")).to_be_visible()
    await me.page.go_back()
    await expect(me.page.get_by_role("link", name="The next one")).to_be_visible()


async def the_tournaments_page_offers_to_bring_along_the_guest_who_is_in_it(me, connect):
    member, guest = await connect(), await twin_of(me, connect)
    username = await signed_up(member.account)
    event = await guest.account.organise(EventPlan(name="Cuma"))
    await guest.account.enter(event)
    await me.follow("/account")
    await sign_in(me, username, PASSWORD)
    await expect(me.button("Bring them along")).to_be_visible()
    await me.go(f"/e/{event}")
    await expect(me.button("Bring them along")).to_be_visible()
    await me.press("Bring them along")
    await expect(me.button("Start now")).to_be_visible()
    await expect(me.button("Join")).to_be_hidden()
    return username


async def a_moderator_follows_a_series_link_skips_a_week_and_resets_a_name(site, me):
    at = f"{datetime.now(UTC) + timedelta(days=2):%d.%m.%Y} 21:00"
    added = await admin(site, "event", "add", "Kaba söz", "--at", at, "--every", "7", "--private")
    link = dict(line.split("\t") for line in added.stdout.splitlines())["link"]
    await me.go(link)
    await expect(me.page.locator("header .plan")).to_contain_text("Every week")
    await me.press("Skip this one")
    await me.page.get_by_role("dialog").get_by_role("button", name="Skip this one").click()
    await expect(me.page.get_by_text("It is not held this time")).to_be_visible()
    await me.press("Reset the name")
    await me.page.get_by_role("dialog").get_by_role("button", name="Reset the name").click()
    await expect(me.page.get_by_role("heading", level=1)).to_have_text("Pişti")
    await me.page.get_by_role("link", name="The next one").click()
    await expect(me.button("Join")).to_be_visible()
