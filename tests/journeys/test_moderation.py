"""The moderators' page on a phone, what the person is shown, and the privacy page."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.journeys.visitor import PHONE
from tests.services.games import PASSWORD, signed_up
from tests.sites import admin, eventually, running_site

CONTACT = "usta@pisti.test"


@pytest.fixture(scope="module")
async def site(tmp_path_factory):
    settings = {"contact": CONTACT, "keep_days": 45, "chat_keep_hours": 3, "chat_lines_per_minute": 600}
    async with running_site(tmp_path_factory.mktemp("site"), {"bot": 0}, **settings) as own:
        yield own


async def test_moderation(site, visit, connect):
    abuser, reader, moderator = await visit(), await visit(), await visit("/mod", size=PHONE)
    username = await a_moderator_signs_in(site, moderator, await connect())
    await a_reported_line_is_removed(abuser, reader, moderator)
    await a_name_is_reset_and_a_mute_is_lifted(abuser, reader, moderator)
    await a_ban_starts_from_the_line_itself_and_is_lifted(abuser, reader, moderator)
    await the_log_and_the_figures_tell_of_it(moderator, username)
    await reader.resize(PHONE)
    await a_banned_person_reads_why_and_can_take_their_data_and_go(site, reader)
    await a_banned_account_can_sign_out_and_needs_its_password_to_be_deleted(site, reader, await connect())


def chat(visitor):
    return visitor.page.get_by_role("log")


async def sanctions_on(visitor):
    return (await (await visitor.page.request.get(f"{visitor.url}/api/me")).json())["sanctions"]


async def say(visitor, text, *readers):
    await visitor.page.get_by_label("Write a message").fill(text)
    await visitor.press("Send")
    for reader in (visitor, *readers):
        await expect(chat(reader)).to_contain_text(text)


async def open_last_line(visitor):
    await visitor.button(re.compile("and this message")).last.click()


async def take_measure(moderator, action, reason, *choices, words=""):
    await moderator.press(action)
    sheet = moderator.page.get_by_role("dialog", name=action, exact=True)
    await sheet.get_by_role("button", name=reason).click()
    await sheet.get_by_role("textbox").fill(words)
    await moderator.choose(*choices)
    await sheet.get_by_role("button", name=action, exact=True).click()
    await expect(sheet).to_be_hidden()


async def lift(moderator, what):
    await moderator.choose("In force")
    card = moderator.page.get_by_role("article").filter(has_text=what)
    await card.get_by_role("button", name="Lift").click()
    await expect(card).to_be_hidden()


async def a_moderator_signs_in(site, moderator, person):
    username = await signed_up(person.account)
    await person.close()
    assert (await admin(site, "grant", username)).exit_code == 0
    await expect(moderator.page.get_by_text("This page is for the site’s moderators.")).to_be_visible()
    await moderator.page.get_by_label("Username").fill(username)
    await moderator.page.get_by_label("Password", exact=True).fill(PASSWORD)
    await moderator.press("Sign in")
    await expect(moderator.page.get_by_text("No open reports.")).to_be_visible()

    return username


async def a_reported_line_is_removed(abuser, reader, moderator):
    await abuser.rename("Kaba Adam")
    await say(abuser, "good evening", reader)
    await say(abuser, "<b>you donkeys</b>", reader)
    await open_last_line(reader)
    await reader.press("Report")
    await reader.press("Send report")
    await reader.press("Done")

    report = moderator.page.get_by_role("article")
    await expect(report).to_contain_text("Kaba Adam")
    await moderator.press("Remove: <b>you donkeys</b>")
    await expect(chat(reader)).not_to_contain_text("donkeys")
    await moderator.page.reload()
    await expect(moderator.button("Remove: <b>you donkeys</b>")).to_be_disabled()
    for visitor in (abuser, reader):
        await expect(chat(visitor)).not_to_contain_text("donkeys")
        await expect(chat(visitor)).to_contain_text("good evening")
    assert await moderator.serious_axe_findings() == []


async def a_name_is_reset_and_a_mute_is_lifted(abuser, reader, moderator):
    report = moderator.page.get_by_role("article")
    await take_measure(moderator, "Reset name", "Unfit name")
    await expect(abuser.page.locator(".told")).to_contain_text("reset your name. Reason: Unfit name")
    await abuser.press("Understood")
    for visitor in (abuser, reader):
        await expect(visitor.page.get_by_text("Kaba Adam")).to_have_count(0)
    await expect(report).to_contain_text("Name when reported: Kaba Adam")

    await say(abuser, "donkeys again", reader)
    await take_measure(moderator, "Mute", "Insults", "7 days", words="twice now")
    await expect(abuser.page.locator(".told")).to_contain_text("muted you for 7 days")
    await eventually(lambda: sanctions_on(abuser))
    await abuser.page.reload()
    await expect(abuser.page.locator(".muted")).to_contain_text("Reason: Insults: twice now 7 days left")
    await expect(abuser.page.get_by_label("Write a message")).to_have_count(0)
    await moderator.press("Close report")
    await expect(report).to_be_hidden()
    await lift(moderator, "Muted")
    await expect(abuser.page.get_by_label("Write a message")).to_be_visible()


async def a_ban_starts_from_the_line_itself_and_is_lifted(abuser, reader, moderator):
    await moderator.press("Lobby")
    await moderator.press(re.compile("^Chat"))
    await open_last_line(moderator)
    await moderator.press("Ban")
    await moderator.press("Spam")
    await moderator.page.get_by_role("switch", name="Their network address too").click()
    await moderator.button("Ban").last.click()
    await expect(moderator.page.get_by_text("That address is also yours")).to_be_visible()
    moderator.excuse("Failed to load resource")
    await moderator.press("Cancel")
    await take_measure(moderator, "Ban", "Harassment", "1 day")
    await expect(chat(reader)).not_to_contain_text("donkeys again")
    await expect(abuser.page.locator(".banned")).to_contain_text("Reason: Harassment 1 day left")
    await moderator.page.keyboard.press("Escape")
    await moderator.menu("Moderation")
    await lift(moderator, "Banned")

    async def back_in():
        # As on coming back to the tab, which tries the door sooner.
        await abuser.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        return await abuser.button("Play now").is_visible()

    await eventually(back_in)
    abuser.excuse("Failed to load resource")


async def the_log_and_the_figures_tell_of_it(moderator, username):
    await moderator.choose("Log")
    done = [
        "Ban lifted",
        "Banned",
        "Mute lifted",
        "Report closed",
        "Muted",
        "Name reset",
        "<b>you donkeys</b>",
    ]
    by_them = [re.compile(f"{re.escape(deed)}.*By {username}", re.DOTALL) for deed in done]
    await expect(moderator.page.get_by_role("listitem")).to_contain_text([*by_them, "By The operator"])
    await moderator.choose("Figures")
    await expect(moderator.page.locator(".chalkboard")).to_contain_text(
        re.compile("[1-9] pe(ople|rson) here now")
    )


async def a_banned_person_reads_why_and_can_take_their_data_and_go(site, me):
    await me.rename("Sürgün")
    await me.press("Menu")
    await me.page.get_by_role("link", name="Privacy and conduct").click()
    privacy = me.page.get_by_role("main")
    await expect(privacy).to_contain_text("every card, for 45 days")
    await expect(privacy).to_contain_text("can read a line for 3 hours")
    await me.press("Lobby")
    await expect(me.button("Play now")).to_be_visible()

    player = (await (await me.page.request.get(f"{site.url}/api/me")).json())["player"]["id"]
    assert (await admin(site, "ban", player, "--minutes", "180", "--reason", "Spam")).exit_code == 0
    await expect(me.page.locator(".banned")).to_be_visible()
    await me.history_settled()
    await me.page.reload()
    await expect(me.page.locator(".banned")).to_contain_text("Reason: Spam 3 hours left")
    await expect(me.page.get_by_role("link", name=CONTACT)).to_have_attribute("href", f"mailto:{CONTACT}")

    await me.page.get_by_role("link", name="Privacy and conduct").click()
    await me.choose("Türkçe")
    await expect(privacy).to_contain_text("her kâğıt 45 gün saklanır")
    await expect(privacy).to_contain_text(CONTACT)
    assert await me.serious_axe_findings() == []
    await me.page.go_back()
    await expect(me.page.locator(".banned")).to_contain_text("Gerekçe: Reklam ya da spam 3 saat kaldı")
    await me.choose("English")

    async with me.page.expect_download() as download:
        await me.press(re.compile("^Download"))
    exported = json.loads(Path(await (await download.value).path()).read_bytes())  # noqa: ASYNC240
    assert (exported["name"], exported["sanctions"][0]["reason"]) == ("Sürgün", "Spam")
    await me.press("Delete name and history")
    await me.press("Delete for good")
    await expect(me.page.get_by_text("Your name and history are deleted.")).to_be_visible()
    await expect(me.button("Play now")).to_be_visible()
    me.excuse("Failed to load resource")


async def a_banned_account_can_sign_out_and_needs_its_password_to_be_deleted(site, me, owner):
    username = await signed_up(owner.account)
    await me.follow("/account")
    me.foresee("Failed to load resource")

    async def sign_in():
        await me.choose("Sign in")
        await me.page.get_by_label("Username").fill(username)
        await me.page.get_by_label("Password", exact=True).fill(PASSWORD)
        await me.press("Sign in")
        await expect(me.page.locator(".banned")).to_be_visible()

    assert (await admin(site, "ban", username)).exit_code == 0
    await sign_in()
    await me.press("Sign out")
    await expect(me.page.get_by_text("You are signed out")).to_be_visible()

    await sign_in()
    await me.press("Delete name and history")
    for password, answer in (("a wrong one", "not your current password"), (PASSWORD, "history are deleted")):
        await me.page.get_by_label("Password", exact=True).fill(password)
        await me.press("Delete for good")
        await expect(me.page.get_by_text(answer)).to_be_visible()
