"""Accounts, on several devices and tabs."""

import asyncio
import json
import re

from playwright.async_api import expect

from pisti_protocol.base import new_id
from tests.journeys.past import finished_game, pasted, visit_as
from tests.journeys.visitor import LAPTOP, SMALL_PHONE
from tests.services import games

PASSWORD, NEW_PASSWORD = "vapur ıhlamur kedi 7 çatı", "lodos defter üzüm 9 fener"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/17.5 Mobile/15E148 Safari/604.1"
)


async def test_an_account(visit, connect):
    owner, guest, username = await connect(), await connect(), new_username()
    deals = await asyncio.gather(*(finished_game(each, "C", level="easy") for each in (owner, guest)))
    laptop = await visit_as(owner, visit, "/")
    sibling = await laptop.open_tab("/account")
    code = await a_guest_makes_an_account_and_saves_its_recovery_code(laptop, sibling, username)
    phone = await visit_as(guest, visit, "/account", size=SMALL_PHONE, user_agent=IPHONE)
    await another_device_signs_in_and_brings_its_guests_games_along(phone, username, deals)
    await one_device_signs_the_other_out(laptop, phone)
    await sibling.page.close()
    await a_new_password_and_a_recovery_each_sign_the_other_device_out(laptop, phone, username, code)
    await phone.resize(LAPTOP)
    await a_username_is_sealed_at_the_table_and_signing_out_moves_every_tab(laptop, phone, connect)


def new_username():
    return f"Işıl {new_id()[:8]}"


def card(tab):
    return tab.page.locator("main header").first


def seal(within):
    return within.get_by_role("img", name="Registered name")


def told(tab, words):
    return expect(tab.page.locator(".toast")).to_contain_text(words)


async def send_form(tab, fields):
    for label, text in fields.items():
        await tab.page.get_by_label(label, exact=True).fill(text)
    await tab.page.keyboard.press("Enter")


async def sign_in(tab, username, password):
    await tab.choose("Sign in")
    await send_form(tab, {"Username": username, "Password": password})


async def refused(tab, words):
    await expect(tab.page.locator("form [role=alert]")).to_contain_text(words)
    tab.excuse("Failed to load resource")


async def signed_out_from_afar(tab):
    # A request may have been on its way.
    tab.foresee("status of 401")
    await told(tab, "signed out from another device")
    tab.excuse("401")


async def downloaded(tab, button):
    async with tab.page.expect_download() as download:
        await tab.press(button)
    return (await (await download.value).path()).read_text()


async def a_guest_makes_an_account_and_saves_its_recovery_code(laptop, sibling, username):
    await expect(card(sibling)).to_contain_text("Guest")
    await laptop.menu("Account")
    await send_form(laptop, {"Username": username, "Password": "passwordpassword"})
    await refused(laptop, "too easy to guess")
    assert await laptop.serious_axe_findings() == []
    password = laptop.page.locator("input[autocomplete=new-password]")
    await laptop.press("Show the password")
    await expect(password).to_have_attribute("type", "text")
    await send_form(laptop, {"Password": PASSWORD})

    code = await laptop.page.inner_text("dialog code")
    await laptop.page.mouse.click(5, 5)
    await laptop.page.evaluate("history.back()")
    await laptop.press("Back to the code")
    await laptop.press("Copy")
    assert await pasted(laptop) == code
    assert code in await downloaded(laptop, "Download")
    await laptop.press("I have saved it")
    for tab in (laptop, sibling):
        await expect(card(tab)).to_contain_text(username)
        await expect(seal(card(tab))).to_be_visible()

    return code


async def another_device_signs_in_and_brings_its_guests_games_along(phone, username, deals):
    await sign_in(phone, username, NEW_PASSWORD)
    await refused(phone, "username or the password is wrong")
    await sign_in(phone, f" işil {username[5:].upper()} ", PASSWORD)
    await expect(phone.page.get_by_text("You played 1 game here")).to_be_visible()
    await phone.page.reload()
    await expect(phone.button("Bring them along")).to_be_visible()
    assert await phone.serious_axe_findings() == []
    history = await phone.open_tab("/games")
    await expect(history.page.locator("[data-outcome]")).to_have_count(1)
    await phone.press("Bring them along")
    await told(phone, "in your account now")
    await expect(history.page.locator("[data-outcome]")).to_have_count(2)
    await history.page.close()
    exported = await downloaded(phone, "Download my data")
    assert username in json.dumps(json.loads(exported), ensure_ascii=False)
    assert all(deal.id in exported for deal in deals)
    await phone.menu("My games")
    await expect(phone.page.locator("[data-outcome]")).to_have_count(2)
    await expect(phone.button("Account and devices")).to_be_visible()
    await expect(phone.button("Move to another device")).to_be_hidden()


async def one_device_signs_the_other_out(laptop, phone):
    await laptop.go("/account")
    await laptop.press("Sign out Safari · iOS")
    await signed_out_from_afar(phone)
    await expect(phone.page.get_by_text("No games yet")).to_be_visible()
    await expect(laptop.page.get_by_role("list", name="Your devices").locator("li")).to_have_count(1)


async def a_new_password_and_a_recovery_each_sign_the_other_device_out(laptop, phone, username, first_code):
    await phone.follow("/account")
    await expect(phone.page.locator(".toast")).to_be_hidden()
    await sign_in(phone, username, PASSWORD)
    await expect(card(phone)).to_contain_text(username)

    await laptop.press("Change password")
    await expect(laptop.page.locator("dialog input[autocomplete=username]")).to_have_value(username)
    await send_form(laptop, {"Current password": PASSWORD, "New password": NEW_PASSWORD})
    await asyncio.gather(told(laptop, "password is changed"), signed_out_from_afar(phone))
    await expect(card(phone)).to_contain_text("Guest")
    await laptop.press("New recovery code")
    await send_form(laptop, {"Current password": NEW_PASSWORD})
    code = await laptop.page.inner_text("dialog code")

    await phone.choose("Sign in")
    await phone.press("Forgot your password?")
    await send_form(phone, {"Username": username, "Recovery code": first_code, "New password": PASSWORD})
    await refused(phone, "do not go together")
    await send_form(phone, {"Recovery code": code.lower()})
    await signed_out_from_afar(laptop)
    await expect(laptop.page.get_by_role("dialog")).to_have_count(0)
    assert await phone.page.inner_text("dialog code") not in (first_code, code)
    await phone.press("I have saved it")
    await expect(card(phone)).to_contain_text(username)


async def a_username_is_sealed_at_the_table_and_signing_out_moves_every_tab(at_table, watcher, connect):
    username, host = new_username(), await games.host(connect, "H", turn_seconds=60)
    await host.account.rename(username)
    await at_table.follow(f"/t/{host.view.table.id}")
    await at_table.sit()
    await expect(at_table.hand).to_have_count(4)
    player = at_table.view["table"]["chairs"][1]["player"]["id"]
    await watcher.follow(f"/t/{host.view.table.id}")
    account = await at_table.open_tab("/account")
    await account.choose("Sign in")
    await expect(account.page.get_by_text("You are in a game")).to_be_visible()
    await account.choose("Make an account")
    await send_form(account, {"Username": username, "Password": PASSWORD})
    await account.press("I have saved it")
    namesake, owner = (watcher.page.locator(f".seat[data-seat='{seat}']") for seat in (0, 1))
    await expect(seal(owner)).to_be_visible()
    await expect(owner).not_to_contain_text("#")
    await expect(namesake).to_contain_text(re.compile("#[0-9a-f]{4}"))
    await expect(seal(namesake)).to_have_count(0)

    await account.press("Sign out")
    await expect(account.page.get_by_role("dialog")).to_contain_text("You are in a game")
    await account.press("Sign out anyway")
    await asyncio.gather(*(told(tab, "You are signed out") for tab in (account, at_table)))
    await expect(at_table.page.get_by_text("Watching", exact=True)).to_be_visible()
    await expect(card(account)).to_contain_text("Guest")
    await expect(account.page.locator(".seat-reminder")).to_have_count(0)
    await expect(account.page.locator("body")).not_to_contain_text(username)
    stored = await account.page.evaluate("JSON.stringify(localStorage)")
    assert player not in stored
    assert "ply" not in stored, "the account's hands are still noted"
