"""Strangers and friends find each other, though they come at different times."""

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

# For words that are on show only for a moment.
NOTE_TEXTS = """() => {
    window.shown = '';
    new MutationObserver(() => (shown += document.body.textContent))
        .observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
NOTE_OPENING = "() => { window.open = (url) => { window.opened = url } }"


async def test_two_strangers_who_come_apart_end_in_one_game(start_site, visit):
    site = await start_site(play_now_seconds=3, turn_seconds=120)
    host, second = await visit(url=site.url), await visit(url=site.url, size=PHONE)
    await host.host("3 people")
    first = await visit(host.page.url, url=site.url, size=SMALL_PHONE)
    await first.press("Lobby")
    await expect(first.page.get_by_text("3 people here")).to_be_visible()

    # A host who waits for people does not keep the first from their cards.
    for visitor in (host, first):
        await visitor.page.evaluate(NOTE_TEXTS)
    await first.press("Play now")
    await expect(first.hand).to_have_count(4)
    for visitor, words in [(host, "moves on in"), (first, "Cards in"), (first, "moved to another table")]:
        assert words in await visitor.page.evaluate("shown")
    assert first.page.url != host.page.url
    await host.press("Leave")
    # Two plays leave a card in every hand, whoever dealt.
    for _ in range(2):
        await first.await_turn()
        await first.play(aim=False)
    await first.await_turn()

    await expect(host.button(re.compile("in place of"))).to_have_count(3)
    await second.press("Play now")
    await expect(second.hand.first).to_be_visible()
    await first.until(lambda view: sum(bool(chair["player"]) for chair in view["table"]["chairs"]) == 2)
    assert second.deal["id"] == first.deal["id"]
    await first.page.go_back()
    await expect(first.button("Play now")).to_be_visible()


async def test_a_link_works_after_everyone_left_and_the_site_restarted(start_site, visit):
    site = await start_site(away_seconds=3)
    host = await visit(None, url=site.url, size=SMALL_PHONE)
    wire = await Wire.lay(host.page)
    await host.go()
    await host.press("Invite friends")
    old_code = await host.page.locator(".code").inner_text()
    await host.press("Share")
    await expect(host.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    await host.page.evaluate(NOTE_OPENING)
    await host.press("WhatsApp")
    link = unquote(await host.page.evaluate("opened")).split()[-1]
    assert link == f"{site.url}/t/{host.view['table']['id']}?lang=en#{host.view['you']['invite']['key']}"
    await host.press("Close")

    # While the host is away sending the link their table closes, and they come back to their chair.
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

    # But not if they have sat down elsewhere meanwhile, on another device.
    cookies = await host.page.context.cookies()
    cookie = next(each["value"] for each in cookies if each["name"] == "pisti")
    async with Client(site.url, cookie=cookie) as phone:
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
    await host.menu("My invitations")
    await expect(host.page.get_by_text("Good until")).to_be_visible()
    await host.press("Close")
    await host.history_settled()
    await host.page.goto("about:blank")
    await kill(site.processes())
    await revive(site.processes())

    friend = await visit(url=site.url, size=PHONE)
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

    await host.go()
    await host.menu("My invitations")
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

    latecomer = await visit(link, url=site.url)
    await expect(latecomer.page.get_by_role("status").get_by_text("its link was replaced")).to_be_visible()
