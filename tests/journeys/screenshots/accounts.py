"""An account with its keys and engines, and friends."""

import re

from pisti_protocol import from_browser as asked
from pisti_protocol.friends import Delivery, TableChoice
from tests.journeys.screenshots.tourist import LONG_NAME, Tourist
from tests.services.games import PASSWORD, setup


async def account(me: Tourist) -> None:
    await me.follow("/account")
    await me.shoot("sign-up", "form")
    await me.choose("Sign in")
    await me.shoot("sign-in")
    await me.press("Forgot your password?")
    await me.shoot("recover")
    await me.page.get_by_role("radio").first.check()
    await me.page.locator("input[autocomplete=username]").fill("Işıl")
    await me.page.locator("input[autocomplete=new-password]").fill(PASSWORD)
    await me.page.keyboard.press("Enter")
    await me.shoot("recovery-code", "dialog code")
    await me.press("Close")
    await me.shoot("recovery-code-unsaved", "dialog")
    await me.press("Close anyway")
    for name, button in [
        ("change-password", "Change password"),
        ("new-recovery-code", "New recovery code"),
        ("erase", "Delete name and history"),
    ]:
        await me.press(button)
        await me.shoot_sheet(name)
    await me.press("Add an engine")
    await me.shoot("engine-name", "dialog")
    await me.page.locator("dialog input").fill("Kara Şimşek")
    await me.page.keyboard.press("Enter")
    await me.shoot("engine-token", "dialog code")
    await me.press("Done")
    await me.page.locator("li.plate:has(a) button").last.click()
    await me.shoot_sheet("engine-delete")
    await me.shoot("account")

    # A guest with a game to bring along signs in on another device.
    other = await (await me.companion()).go("/account")
    twin = await other.twin()
    await twin.take_seat(asked.Open(setup=setup("C")))
    await twin.play_deal()
    await other.choose("Sign in")
    await other.page.locator("input[autocomplete=username]").fill("Işıl")
    await other.page.locator("input[autocomplete=current-password]").fill(PASSWORD)
    await other.page.keyboard.press("Enter")
    await other.shoot("guest-offer", "section.plate")
    await other.press("Sign out")
    await other.shoot_sheet("sign-out")


async def friends(me: Tourist) -> None:
    own = await me.member("Işıl")
    others = [await me.guest(name) for name in ("Nazlı", "Kerem", LONG_NAME)]
    for other in others:
        await other.account.befriend(own.player.id)
    for other in others[1:]:
        await own.account.befriend(other.player.id)
    await me.become(own)
    await me.go()
    await me.menu("Friends")
    await me.shoot("friends", "dialog li")
    await me.page.locator("dialog li").get_by_role("button", name=re.compile(LONG_NAME)).first.click()
    await me.button("Report").wait_for()
    await me.shoot("person", "dialog")
    await me.press("Report")
    await me.shoot("report", "dialog form")
    await me.go(f"/p/{others[-1].player.id}")
    await me.shoot("profile")

    view = await others[-1].take_seat(asked.Open(setup=setup("HHH", private=True)))
    await others[-1].account.request(
        "POST", f"me/friends/{own.player.id}/invite", Delivery, TableChoice(table=view.table.id)
    )
    await me.shoot("friend-invites", "aside.floating")
    await me.press("Menu")
    await me.shoot_sheet("friend-invites-in-sheet")
    await me.page.locator("aside.floating button").last.click()
    view = await own.take_seat(asked.Open(setup=setup("HHH", private=True)))
    await me.follow(f"/t/{view.table.id}")
    await me.shoot("waiting-with-friends", ".gathering")

    host = await me.guest(LONG_NAME)
    view = await host.take_seat(asked.Open(setup=setup("HHH", private=True)))
    await host.watch_lobby()
    await me.follow(f"/t/{view.table.id}#{view.you.invite.key}")
    await me.page.locator("button.take").first.click()
    await me.button("Leave").wait_for()
    await me.shoot("host-away", ".gathering [role=status] .note")
