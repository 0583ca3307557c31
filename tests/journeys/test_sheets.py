"""Sheets over the page, the way back, and a seat that is out of sight."""

from playwright.async_api import expect

from tests.journeys.partner import play_until_partners_turn
from tests.journeys.visitor import SMALL_PHONE


async def test_sheets_and_the_way_back(visit, connect):
    me = await visit("/help", size=SMALL_PHONE)
    await back_closes_only_the_top_sheet_and_no_sheet_stays_in_the_history(me)
    await after_leaving_one_step_back_goes_to_the_page_before_the_lobby(me)
    await me.page.evaluate("localStorage.removeItem('pisti.setup')")
    await me.press("Lobby")
    friend = await connect()
    await the_turn_and_its_clock_show_over_a_sheet_and_on_other_pages(me, friend)
    await leaving_a_game_can_be_undone_from_the_lobby(me, friend)


async def layer_entries(me, count):
    await me.page.wait_for_function("count => (history.state?.layers ?? 0) === count", arg=count)


async def back_closes_only_the_top_sheet_and_no_sheet_stays_in_the_history(me):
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


async def after_leaving_one_step_back_goes_to_the_page_before_the_lobby(me):
    await me.press("Lobby")
    await me.host("3 people", options=["Only by link or code"])
    await me.page.reload()
    await me.press("Leave")
    await expect(me.page).to_have_url(f"{me.url}/")
    await me.page.go_back()
    await expect(me.page).to_have_url(f"{me.url}/help")


async def the_turn_and_its_clock_show_over_a_sheet_and_on_other_pages(me, friend):
    view = await play_until_partners_turn(me, friend)
    seat, reminder = me.view["you"]["seat"], me.page.get_by_label("Your seat")
    await me.menu("How to play")
    await expect(reminder).to_contain_text("Your game is on")
    await friend.play(view.you.hand[0])
    await expect(reminder).to_contain_text("Your turn")
    await expect(me.page.locator("dialog .seat-reminder")).to_contain_text("Your turn")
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


async def leaving_a_game_can_be_undone_from_the_lobby(me, friend):
    seat = me.view["you"]["seat"]
    await me.menu("Leave the table")
    await me.press("Leave")
    await friend.until(lambda view: view.table.chairs[seat].held)
    await me.press("Take it back")
    await friend.until(lambda view: not view.table.chairs[seat].held)
    await expect(me.hand.first).to_be_visible()
