"""The host's menu: what it offers, what it remembers, and what the guests are told."""

import json

from playwright.async_api import expect

from pisti_protocol.options import Options
from pisti_rules import Rules
from tests.journeys.past import start_afresh
from tests.journeys.visitor import SMALL_PHONE


async def test_hosting(visit, site):
    host, guest = await visit(), await visit(size=SMALL_PHONE)
    await going_back_from_the_hosts_menu_frees_the_table(host)
    await start_afresh(host, site)
    await the_menu_keeps_its_edits_and_a_guest_is_asked_about_them(host, guest)
    await host.resize(SMALL_PHONE)
    await start_afresh(host, site)
    await a_setup_remembered_before_the_house_rules_opens_and_takes_them_one_by_one(host, guest)
    await the_lobby_offers_the_chairs_of_each_line_up(host, guest)
    await guest.close()
    await start_afresh(host, site)
    await after_a_table_for_two_the_menu_still_offers_the_four_line_ups(host)
    await start_afresh(host, site)
    await table_options_are_listed_and_remembered(host)


def radio(me, name):
    return me.page.get_by_role("radio", name=name, exact=True)


async def forget_the_last_setup(me):
    await me.page.evaluate("localStorage.removeItem('pisti.setup')")


async def going_back_from_the_hosts_menu_frees_the_table(me):
    await me.take_empty_table()
    await me.page.go_back()
    await expect(me.page).to_have_url(f"{me.url}/")
    await me.page.go_forward()
    await expect(me.page.get_by_role("status").get_by_text("This table has closed.")).to_be_visible()


async def the_menu_keeps_its_edits_and_a_guest_is_asked_about_them(host, guest):
    await host.take_empty_table()
    await host.choose("3 people")
    await host.page.mouse.click(5, 300)
    await host.press("Open the table")
    await host.until(lambda view: view["table"]["phase"] == "waiting")
    await guest.follow(host.page.url)
    await guest.sit()

    await host.press("Change table")
    await host.page.locator("dialog summary").click()
    await host.choose("Coffeehouse", "3 computers")
    await expect(host.page.get_by_role("dialog").get_by_text("needs more chairs")).to_be_visible()
    await expect(host.button("Deal the cards")).to_be_disabled()
    await host.choose("1 person, 2 computers")
    await host.press("Save")
    await expect(host.page.get_by_role("dialog")).to_be_hidden()
    await expect(guest.page.get_by_text("The table has changed.").locator("..")).to_contain_text(
        "Rules: Coffeehouse · People: 2, computers: 2"
    )

    # The host who has gone back to the lobby is told when the game starts.
    await host.history_settled()
    await host.page.go_back()
    await expect(host.button("Play now")).to_be_visible()
    await guest.press("I’m ready")
    await expect(guest.hand).to_have_count(4)
    await expect(host.page.locator(".seat-reminder")).to_be_visible()

    await guest.menu("Leave the table")
    await guest.press("Leave")
    await host.page.go_forward()
    await host.await_turn()
    await expect(host.button("Hint")).to_be_visible()


async def a_setup_remembered_before_the_house_rules_opens_and_takes_them_one_by_one(host, guest):
    old = {"level": "hard", "rules": "coffeehouse", "seats": 4, "partners": True, "target": 151}
    setup = {"others": ["human"] * 3, "options": old | {"turn_seconds": None, "private": False}}
    await host.page.evaluate("text => localStorage.setItem('pisti.setup', text)", json.dumps(setup))
    await host.take_empty_table()
    await expect(host.page.get_by_role("switch", name="Bluff pişti")).not_to_be_checked()
    await host.flip("Bluff pişti")
    await host.page.locator("dialog summary").click()
    await expect(radio(host, "Coffeehouse")).to_be_checked()
    await host.flip("Jack on jack scores 20", "Last card can make a pişti")
    await expect(radio(host, "Standard")).to_be_checked()
    await host.flip("Bottom card face up")
    await host.choose("Coffeehouse", "201")
    await host.flip("Last card can make a pişti")
    await expect(host.page.get_by_role("group", name="Rules").locator(":checked")).to_have_count(0)
    assert await host.serious_axe_findings() == []
    await host.press("Open the table")

    terms = "First to 201 · Bluff · Jack pişti · Open bottom card"
    await expect(host.page.get_by_role("dialog")).to_be_hidden()
    await expect(host.page.locator(".gathering header")).to_contain_text(terms)
    options = Options(**host.view["table"]["options"])
    assert options.deal_rules() == Rules(jack_pisti=20, open_bottom=True, bluff=True)
    await expect(guest.page.locator("li:has(.mask) .caption")).to_have_text(terms)


async def the_lobby_offers_the_chairs_of_each_line_up(host, guest):
    chairs = guest.page.locator(f"li:has(a[href='/t/{host.view['table']['id']}']) .chair button")
    await expect(chairs).to_have_count(3)
    for line_up, free in [("1 person, 2 computers", 1), ("2 people, 1 computer", 2)]:
        await host.press("Change table")
        await host.choose(line_up)
        await host.press("Save")
        await expect(chairs).to_have_count(free)
        assert [chair["kind"] for chair in host.view["table"]["chairs"]].count("human") == free + 1

    await host.press("Change table")
    await host.page.locator("dialog summary").click()
    await host.choose("No partners", "151", "60 s")
    await host.press("Save")
    chosen = {"seats": 4, "partners": False, "target": 151, "turn_seconds": 60}
    await host.until(lambda view: view["table"]["options"].items() >= chosen.items())
    await chairs.first.click()
    await guest.until(lambda view: view["you"] and view["table"]["id"] == host.view["table"]["id"])


async def after_a_table_for_two_the_menu_still_offers_the_four_line_ups(me):
    await forget_the_last_setup(me)
    await me.host("Person", options=["2", "Coffeehouse"])
    assert me.view["table"]["options"].items() >= {"seats": 2, "rules": "coffeehouse"}.items()
    await me.menu("Leave the table")
    await me.take_empty_table()
    await expect(me.page.get_by_role("radio", name="Person", exact=True)).to_be_checked()
    await me.choose("1 person, 2 computers")
    await me.press("Open the table")
    view = await me.until(
        lambda view: len(view["table"]["chairs"]) == 4 and view["table"]["phase"] == "waiting"
    )
    assert view["table"]["options"]["partners"]


async def table_options_are_listed_and_remembered(me):
    await forget_the_last_setup(me)
    await me.host("Hard", options=(choices := ["3", "101", "15 s"]))
    table = me.view["table"]
    assert table["options"].items() >= {"seats": 3, "target": 101, "turn_seconds": 15}.items()
    assert [chair["kind"] for chair in table["chairs"]].count("human") == 1
    await expect(me.page.locator(".seat")).to_have_count(3)

    await me.page.go_back()
    caption = me.page.locator(f"li:has(a[href='/t/{table['id']}']) .caption")
    await expect(caption).to_have_text("First to 101 · 15 s · Hard")
    await me.press("Back to your table")
    await me.menu("Leave the table")
    await me.press("Leave")
    await me.take_empty_table()
    await me.page.locator("dialog summary").click()
    for choice in ["Hard", *choices]:
        await expect(radio(me, choice)).to_be_checked()
