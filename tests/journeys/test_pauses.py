"""A card pressed before one's turn, and a lone player's table that waits while they read."""

from playwright.async_api import expect

from pisti_client import my_turn
from pisti_protocol.from_browser import Leave
from tests.journeys.partner import play_until_partners_turn
from tests.journeys.visitor import SMALL_PHONE

COUNT_VIBRATIONS = "window.vibrations = 0; navigator.vibrate = () => ++vibrations"
CORNER = {"x": 25, "y": 30}


async def test_early_cards_and_pauses(visit, connect):
    me, friend = await visit(None, size=SMALL_PHONE), await connect()
    await me.page.add_init_script(COUNT_VIBRATIONS)
    await me.page.clock.install()
    await play_until_partners_turn(await me.go(), friend)
    await a_card_pressed_early_is_played_in_turn_unless_it_is_taken_back(me, friend)
    await a_lone_players_game_stays_paused_under_any_sheet_whatever_card_they_press(me, friend)
    await the_pause_ends_with_its_sheet_or_with_a_reload(me)
    await a_lone_players_table_waits_for_each_tab_that_reads(me)


async def a_card_pressed_early_is_played_in_turn_unless_it_is_taken_back(me, friend):
    view = friend.view
    await expect(me.page.locator(".board")).to_have_attribute(
        "data-ply", str(len(view.table.game.deal.plays))
    )
    first, second = me.view["you"]["hand"][:2]
    marked = me.page.locator(".hand [aria-pressed=true]")

    await me.hand.first.click(position=CORNER)
    await expect(marked).to_have_attribute("data-card", first)
    await me.hand.first.click(position=CORNER)
    await expect(marked).to_have_count(0)
    await me.page.keyboard.press("1")
    await expect(marked).to_contain_text("Next")
    await me.page.keyboard.press("Escape")
    await expect(marked).to_have_count(0)
    await me.hand.first.dblclick(position=CORNER)
    await expect(marked).to_have_count(0)
    await me.press("Chat")
    await me.hand.first.dispatch_event("click")
    await expect(me.page.locator(".toast")).to_contain_text("not your turn")
    await expect(marked).to_have_count(0)
    await me.page.keyboard.press("Escape")

    await me.hand.first.click(position=CORNER)
    await me.hand.nth(1).click(position=CORNER)
    await expect(marked).to_have_attribute("data-card", second)
    vibrations = await me.page.evaluate("vibrations")
    await friend.play(view.you.hand[0])
    view = await friend.until(lambda view: my_turn(view) and second in view.table.game.deal.plays)
    assert first not in view.table.game.deal.plays
    assert await me.page.evaluate("vibrations") == vibrations + 1
    await expect(marked).to_have_count(0)


async def a_lone_players_game_stays_paused_under_any_sheet_whatever_card_they_press(me, friend):
    view = friend.view
    await expect(me.page.locator(".board")).to_have_attribute(
        "data-ply", str(len(view.table.game.deal.plays))
    )
    seat, early = me.view["you"]["seat"], me.view["you"]["hand"][0]

    def paused_in_turn(view):
        return view["table"]["paused"] and view["table"]["game"]["deal"]["turn"] == seat

    await me.hand.first.click(position=CORNER)
    await me.menu("How to play")
    await friend.send(Leave(table=view.table.id, occupancy=view.you.occupancy))
    await me.until(paused_in_turn)
    await me.page.clock.run_for(2000)
    await expect(me.page.locator(".hand [aria-pressed=true]")).to_have_attribute("data-card", early)
    await me.page.keyboard.press("Escape")
    await me.until(lambda view: early not in view["you"]["hand"])

    await me.await_turn()
    await me.press("Chat")
    await me.until(paused_in_turn)
    card = me.view["you"]["hand"][0]
    await me.hand.first.dispatch_event("click")
    await me.until(lambda view: card not in view["you"]["hand"] and paused_in_turn(view))
    await me.page.keyboard.press("Escape")
    await me.until(lambda view: not view["table"]["paused"])


async def the_pause_ends_with_its_sheet_or_with_a_reload(me):
    await me.menu("How to play")
    await me.until(lambda view: view["table"]["paused"])
    await me.page.get_by_role("dialog").get_by_role("button", name="Close").click()
    await me.until(lambda view: not view["table"]["paused"])
    await me.menu("Options")
    await me.until(lambda view: view["table"]["paused"])
    await me.page.reload()
    await me.until(lambda view: not view["table"]["paused"])
    await expect(me.hand).to_have_count(len(me.view["you"]["hand"]))


async def a_lone_players_table_waits_for_each_tab_that_reads(me):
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
