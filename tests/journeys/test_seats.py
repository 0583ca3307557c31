"""Finding a chair, keeping it, and getting it back."""

import re

from playwright.async_api import expect

from pisti_client import my_turn
from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.options import Options, Setup
from tests.journeys.past import address, start_afresh, visit_as
from tests.journeys.visitor import PHONE
from tests.services import games


async def test_seats(visit, connect, site):
    kemal, ayse = await connect(), await connect()
    await kemal.account.rename("Kemal")
    await ayse.account.rename("Ayşe")
    host, friend = [await visit_as(each, visit, "/", size=PHONE) for each in (kemal, ayse)]
    await a_double_press_opens_one_game_which_is_offered_back(host)
    await start_afresh(host, site)
    await a_friend_joins_by_code_moves_and_is_removed(host, friend)
    await friend.close()

    stranger = await visit(f"/t/{host.view['table']['id']}")
    await expect(stranger.page.get_by_role("status").get_by_text("This table is private.")).to_be_visible()
    await start_afresh(host, site)
    await leaving_a_table_opened_by_its_link_leads_to_the_lobby(host, stranger)
    await a_closed_table_tab_shows_as_away_with_a_way_back(host, await connect())
    await host.close()

    owner = await games.host(connect, "HH", private=True)
    await a_private_link_works_in_the_tab_that_was_refused_without_its_key(owner, stranger)
    await a_private_tables_removed_guest_is_offered_no_chair_and_shown_nothing_more(owner, stranger)
    await a_spectator_has_no_hand_and_cannot_write(stranger, connect)
    await a_newcomer_takes_a_left_seat_between_deals(stranger, connect)


async def a_double_press_opens_one_game_which_is_offered_back(me):
    await me.button("Play the computer").evaluate("button => { button.click(); button.click() }")
    await expect(me.hand).to_have_count(4)
    assert [message["type"] for message in me.sent].count("open") == 1
    game = me.page.url
    await me.page.go_back()
    await me.press("Invite friends")
    await me.press("Back to that game")
    await expect(me.hand).to_have_count(4)
    await expect(me.page).to_have_url(game)


async def a_friend_joins_by_code_moves_and_is_removed(host, friend):
    await host.host("3 people", options=["Only by link or code"])
    code = await host.page.locator(".code").inner_text()

    await friend.press("Join by code")
    await friend.page.get_by_role("textbox").fill(f" {code.lower()} ")
    await friend.press("Join")
    await friend.button(re.compile("Sit here.*Partner of Kemal")).click()
    partner = (await friend.until(lambda view: view["you"]))["you"]["seat"]
    assert partner == (host.view["you"]["seat"] + 2) % 4

    await friend.button(re.compile("Move here")).first.click()
    await friend.until(lambda view: view["you"]["seat"] != partner)
    await friend.page.reload()
    await expect(friend.button("Leave")).to_be_visible()

    await host.press("Remove Ayşe")
    await host.press("Cancel")
    assert "remove" not in [message["type"] for message in host.sent]
    await host.press("Remove Ayşe")
    await host.press("Remove")
    await expect(friend.page.get_by_text("The host removed you from this table.").first).to_be_visible()
    await host.press("Removed guests")
    await host.press("Let back: Ayşe")
    await host.until(lambda view: not view["table"]["removed"])
    await host.press("Change table")
    await host.choose("3 computers")
    await host.press("Deal the cards")
    await expect(host.hand).to_have_count(4)


async def leaving_a_table_opened_by_its_link_leads_to_the_lobby(host, friend):
    await host.page.evaluate("localStorage.removeItem('pisti.setup')")
    await host.host("3 people")
    await friend.go(host.page.url)
    await friend.sit()
    await friend.press("Leave")
    await expect(friend.button("Play now")).to_be_visible()


async def a_closed_table_tab_shows_as_away_with_a_way_back(me, watcher):
    await watcher.watch(table := me.view["table"]["id"])
    seat = me.view["you"]["seat"]
    lobby = await me.page.context.new_page()
    await lobby.goto(me.url)
    await me.page.close()

    await watcher.until(lambda view: view.table.chairs[seat].away)
    await expect(lobby.locator(f"li:has(a[href='/t/{table}'])").get_by_label(", away")).to_be_visible()
    await lobby.get_by_role("button", name="Back to your table").click()
    await watcher.until(lambda view: not view.table.chairs[seat].away)


async def a_private_link_works_in_the_tab_that_was_refused_without_its_key(host, guest):
    await guest.follow(address(host))
    await expect(guest.button("To the lobby")).to_be_visible()
    await guest.go(f"{address(host)}#{host.view.you.invite.key}")
    await guest.sit()


async def a_private_tables_removed_guest_is_offered_no_chair_and_shown_nothing_more(host, guest):
    table = host.view.table.id
    view = await host.until(lambda view: view.table.chairs[1].player)
    await host.send(asked.Remove(table=table, player=view.table.chairs[1].player.id))
    told = guest.page.locator("main").get_by_role("status").get_by_text("The host removed you")
    await expect(told).to_be_visible()
    guest.frames.clear()

    await host.send(asked.Say(room=table, id=new_id(), text="Between us"))
    await host.send(asked.Fill(table=table))
    await host.until(my_turn)
    await expect(guest.page.locator("button.take, .board")).to_have_count(0)
    await guest.page.reload()
    await expect(
        guest.page.locator("main").get_by_role("status").get_by_text("You were removed")
    ).to_be_visible()
    assert [frame for frame in guest.frames if frame["type"] in ("table", "chat")] == []


async def a_spectator_has_no_hand_and_cannot_write(watcher, connect):
    player, _ = await games.started(connect, "H")
    await watcher.follow(address(player))
    await expect(watcher.page.get_by_text("Watching", exact=True)).to_be_visible()
    await expect(watcher.page.locator(".seat")).to_have_count(2)
    await expect(watcher.hand).to_have_count(0)
    await watcher.press("Chat")
    await expect(watcher.page.get_by_text("Only the players write here.")).to_be_visible()
    await expect(watcher.page.get_by_role("textbox")).to_have_count(0)
    await watcher.page.keyboard.press("Escape")


async def a_newcomer_takes_a_left_seat_between_deals(newcomer, connect):
    host, quitter = await connect(), await connect()
    setup = Setup(others=["human"], options=Options(seats=2, target=151, level="easy"))
    table = (await host.take_seat(asked.Open(setup=setup))).table
    view = await quitter.take_seat(asked.Sit(table=table.id, chair=1 - table.host))
    await quitter.send(asked.Leave(table=table.id, occupancy=view.you.occupancy))
    await newcomer.follow(f"/t/{table.id}")
    await expect(newcomer.page.get_by_text("A seat opens after this deal")).to_be_visible()

    between = await host.play_deal()
    await newcomer.press("Take this seat")
    await newcomer.until(lambda view: view["you"])
    await host.send(asked.Ready(table=table.id, deal=between.table.game.deal.id))
    await expect(newcomer.hand).to_have_count(4)
