"""Sheets over the page, and a seat that is out of sight."""

from playwright.async_api import expect

from tests.journeys.partner import play_until_partners_turn
from tests.journeys.visitor import SMALL_PHONE


async def layer_entries(me, count):
    await me.page.wait_for_function("count => (history.state?.layers ?? 0) === count", arg=count)


async def test_back_closes_only_the_top_sheet_and_no_sheet_stays_in_the_history(visit):
    me = await visit("/help", size=SMALL_PHONE)
    page, dialog = me.page, me.page.get_by_role("dialog")
    chat = page.get_by_label("Write a message")
    await me.press("Lobby")
    await me.press("Chat")
    await me.menu("Options")
    await layer_entries(me, 2)
    await page.keyboard.type("1 min")
    await page.go_back()
    await expect(dialog).to_be_hidden()
    await expect(chat).to_have_value("")
    await page.go_back()
    await expect(chat).to_be_hidden()
    await page.go_forward()
    await layer_entries(me, 0)

    await me.menu("How to play")
    await layer_entries(me, 1)
    await page.reload()
    await layer_entries(me, 0)

    await me.press("Chat")
    await me.menu("My games")
    await expect(page).to_have_url(f"{me.url}/games")
    await page.go_back()
    await expect(me.button("Play now")).to_be_visible()
    await page.go_back()
    await expect(page).to_have_url(f"{me.url}/help")


async def test_a_private_link_works_in_the_tab_that_was_refused_without_its_key(visit):
    host = await visit()
    await host.host("3 people", options=["Only by link or code"])
    path = f"/t/{host.view['table']['id']}"
    guest = await visit(path)
    await expect(guest.button("To the lobby")).to_be_visible()
    await guest.go(f"{path}#{host.view['you']['invite']['key']}")
    await guest.sit()


async def test_the_turn_and_its_clock_show_over_a_sheet_and_on_other_pages(visit, connect):
    me, friend = await visit(size=SMALL_PHONE), await connect()
    view = await play_until_partners_turn(me, friend)
    seat, reminder = me.view["you"]["seat"], me.page.get_by_label("Your seat")
    await me.menu("How to play")
    await expect(reminder).to_contain_text("Your game is on")
    await friend.play(view.you.hand[0])
    await expect(reminder).to_contain_text("Your turn")
    await expect(reminder.get_by_role("timer")).to_be_visible()

    await me.page.go_back()
    await expect(reminder).to_be_hidden()
    await me.page.go_back()
    await expect(reminder).to_contain_text("Your turn")
    await me.menu("My games")
    await expect(reminder.get_by_role("timer")).to_be_visible()
    await friend.until(lambda view: view.table.chairs[seat].away)
    await me.press("To the table")
    await me.play()
    await expect(reminder).to_be_hidden()


async def test_a_lone_players_table_waits_for_each_tab_that_reads(visit):
    me = await visit(size=SMALL_PHONE)
    await me.host("3 computers", "Easy")
    await me.await_turn()
    reader = await me.open_tab("/help")
    await me.until(lambda view: view["table"]["paused"])
    await expect(reader.page.get_by_label("Your seat")).to_contain_text("Clock paused")
    me.frames.clear()

    await me.menu("Options")
    await me.page.keyboard.press("Escape")
    await me.history_settled()
    await me.page.reload()
    await expect(me.page.get_by_text("Clock paused")).to_be_visible()
    assert all(frame["table"]["paused"] for frame in me.frames if frame["type"] == "table")
    await reader.page.close()
    await me.until(lambda view: not view["table"]["paused"])
