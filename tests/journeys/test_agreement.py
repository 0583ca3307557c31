"""People see what has changed at their table, and the host's menu loses nothing."""

from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from tests.journeys.visitor import SMALL_PHONE
from tests.services import games


async def test_the_menu_keeps_its_edits_and_a_guest_is_asked_about_them(visit):
    host = await visit()
    await host.take_empty_table()
    await host.choose("3 people")
    await host.page.mouse.click(5, 300)
    await host.press("Open the table")
    await host.until(lambda view: view["table"]["phase"] == "waiting")
    guest = await visit(host.page.url, size=SMALL_PHONE)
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


async def test_play_now_leads_to_a_game_whatever_the_host_does(visit, connect):
    host, me = await games.host(connect, "HHH"), await visit(size=SMALL_PHONE)
    await me.press("Play now")
    await expect(me.page.get_by_text("you move to one that does")).to_be_visible()
    await expect(me.button("Fill with computers")).to_have_count(0)
    view = await host.until(lambda view: view.table.chairs[1].player)
    await host.send(asked.Remove(table=view.table.id, player=view.table.chairs[1].player.id))
    await me.until(lambda view: view["you"] and view["table"]["drop_in"])
