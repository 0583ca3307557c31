"""A private table's link outlasts the table, and the site's restart."""

import re
from urllib.parse import unquote

from playwright.async_api import expect

from pisti_client import Client
from pisti_protocol import from_browser as asked
from pisti_protocol.to_browser import Closed
from tests.chaos.faults import kill, revive
from tests.journeys.visitor import PHONE, SMALL_PHONE, playing
from tests.journeys.wire import Wire
from tests.services.games import setup

NOTE_OPENING = "() => { window.open = (url) => { window.opened = url } }"


async def test_an_invitation(start_site, visit):
    site = await start_site(away_seconds=3, host_away_seconds=3, copies={"bot": 0})
    host = await visit(None, url=site.url, size=SMALL_PHONE)
    wire = await Wire.lay(host.page)
    link, code = await the_link_is_shared(await host.go())
    await the_host_gets_their_chair_back_after_the_table_closed(site, host, wire)
    await but_not_if_they_have_sat_down_elsewhere(site, host, wire)
    await host.page.goto("about:blank")
    await kill(site.processes())
    await revive(site.processes())

    friend = await visit(url=site.url, size=PHONE)
    await a_friend_leaves_their_game_for_the_empty_table(friend, link)
    await the_host_replaces_the_link_and_finds_the_friend(host, code)
    latecomer = await visit(link, url=site.url)
    await expect(latecomer.page.get_by_role("status").get_by_text("its link was replaced")).to_be_visible()


async def the_link_is_shared(host):
    await host.press("Invite friends")
    code = await host.page.locator(".code").inner_text()
    await host.press("Share")
    await expect(host.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    await host.page.evaluate(NOTE_OPENING)
    await host.press("WhatsApp")
    link = unquote(await host.page.evaluate("opened")).split()[-1]
    assert link == f"{host.url}/t/{host.view['table']['id']}?lang=en#{host.view['you']['invite']['key']}"
    await host.press("Close")

    return link, code


async def the_host_gets_their_chair_back_after_the_table_closed(site, host, wire):
    occupancy = host.view["you"]["occupancy"]
    await host.history_settled()
    await expect(host.button("Leave")).to_be_visible()
    async with Client(site.url) as watcher:
        await watcher.watch(host.view["table"]["id"], host.view["you"]["invite"]["key"])
        wire.go_silent()
        await wire.sockets[-1].close()
        await watcher.expect(Closed)
    wire.mend()
    await host.until(lambda view: view["you"] and view["you"]["occupancy"] != occupancy)


async def but_not_if_they_have_sat_down_elsewhere(site, host, wire):
    async with Client(site.url, cookie=await host.cookie()) as phone:
        wire.go_silent()
        await wire.sockets[-1].close()
        await phone.take_seat(asked.Open(setup=setup("HHH")))
        # A chair that is not ready makes the reminder show.
        await phone.send(asked.Unready(table=phone.view.table.id))
        wire.mend()
        await expect(host.page.get_by_text("Nobody is here yet")).to_be_visible()
        await expect(host.button("To the table")).to_be_visible()
        await expect(host.button("Leave")).to_be_hidden()
        await phone.send(asked.Leave(table=phone.view.table.id, occupancy=phone.view.you.occupancy))
    await host.press("Lobby")
    await host.menu("Friends")
    await host.press("My invitations")
    await expect(host.page.get_by_text("Good until")).to_be_visible()
    await host.press("Close")
    await host.history_settled()


async def a_friend_leaves_their_game_for_the_empty_table(friend, link):
    await friend.press("Play the computer")
    await friend.until(playing)
    await friend.go(link)
    await expect(friend.page.get_by_text("Nobody is here yet")).to_be_visible()
    await friend.page.locator("button.take").first.click()
    await friend.press("Leave it and sit here")
    await friend.press("Name and portrait")
    await friend.page.get_by_role("textbox", name="The name that others see").fill("Ayşe")
    await friend.choose("Style 6", "Skin 1", "Hair 1", "Coat 1")
    await friend.press("Save")


async def the_host_replaces_the_link_and_finds_the_friend(host, old_code):
    await host.go()
    await host.menu("Friends")
    await host.press("My invitations")
    await host.press("Replace link")
    await host.press("Replace link")
    await expect(host.page.get_by_role("dialog").get_by_role("heading", level=3)).to_have_text(
        re.compile(f"^(?!{old_code})")
    )
    await host.press("Open")
    await host.sit()
    await expect(host.button("Remove Ayşe")).to_be_visible()
    fez = "path[fill='#c22f25']"
    await expect(host.page.locator(".chair", has_text="Ayşe").locator(fez)).to_be_visible()
