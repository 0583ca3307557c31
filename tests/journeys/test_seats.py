"""Finding a chair, keeping it, and getting it back."""

import re

from playwright.async_api import expect

from pisti_client import my_turn
from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.options import Options, Setup
from tests.journeys.visitor import PHONE, PLAIN_HOST, playing
from tests.services import games


async def test_a_double_press_opens_one_game_which_is_offered_back(visit):
    me = await visit(size=PHONE)
    await me.button("Play the computer").evaluate("button => { button.click(); button.click() }")
    await expect(me.hand).to_have_count(4)
    assert [message["type"] for message in me.sent].count("open") == 1
    game = me.page.url
    await me.page.go_back()
    await me.press("Invite friends")
    await me.press("Back to that game")
    await expect(me.hand).to_have_count(4)
    await expect(me.page).to_have_url(game)


async def test_a_friend_joins_by_code_moves_and_is_removed(visit):
    host, friend = await visit(size=PHONE), await visit(size=PHONE)
    await host.rename("Kemal")
    await friend.rename("Ayşe")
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
    await host.press("Remove")
    await expect(friend.page.get_by_text("The host removed you from this table.").first).to_be_visible()
    await host.press("Change table")
    await host.choose("3 computers")
    await host.press("Deal the cards")
    await expect(host.hand).to_have_count(4)

    stranger = await visit(f"/t/{host.view['table']['id']}")
    await expect(stranger.page.get_by_role("status").get_by_text("This table is private.")).to_be_visible()


async def test_a_private_tables_removed_guest_is_offered_no_chair_and_shown_nothing_more(visit, connect):
    host = await games.host(connect, "HH", private=True)
    table = host.view.table.id
    guest = await visit(f"/t/{table}#{host.view.you.invite.key}")
    await guest.sit()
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
    await expect(told).to_be_visible()
    assert [frame for frame in guest.frames if frame["type"] in ("table", "chat")] == []


async def test_a_link_is_copied_over_plain_http(visit, site):
    me = await visit(url=site.url.replace("127.0.0.1", PLAIN_HOST))
    assert not await me.page.evaluate("isSecureContext")
    await me.host("3 people")
    await me.press("Make private")
    await expect(me.page.get_by_text("last 30 days")).to_be_visible()
    await me.press("Copy link")
    await me.press("Chat")
    await me.page.get_by_label("Write a message").press("ControlOrMeta+v")
    link = f"{me.url}/t/{me.view['table']['id']}?lang=en#{me.view['you']['invite']['key']}"
    await expect(me.page.get_by_label("Write a message")).to_have_value(link)


async def test_going_back_from_the_hosts_menu_frees_the_table(visit):
    me = await visit(size=PHONE)
    await me.take_empty_table()
    await me.page.go_back()
    await expect(me.page).to_have_url(f"{me.url}/")
    await me.page.go_forward()
    await expect(me.page.get_by_role("status").get_by_text("This table has closed.")).to_be_visible()


async def test_after_leaving_one_step_back_goes_to_the_page_before_the_lobby(visit):
    me = await visit("/help")
    await me.press("Lobby")
    await me.host("3 people", options=["Only by link or code"])
    await me.page.reload()
    await me.press("Leave")
    await expect(me.page).to_have_url(f"{me.url}/")
    await me.page.go_back()
    await expect(me.page).to_have_url(f"{me.url}/help")


async def test_leaving_a_table_opened_by_its_link_leads_to_the_lobby(visit):
    host = await visit()
    await host.host("3 people")
    friend = await visit(host.page.url)
    await friend.sit()
    await friend.press("Leave")
    await expect(friend.button("Play now")).to_be_visible()


async def test_a_closed_table_tab_shows_as_away_with_a_way_back(visit, connect):
    me = await visit(size=PHONE)
    await me.host("3 people")
    watcher = await connect()
    await watcher.watch(table := me.view["table"]["id"])
    seat = me.view["you"]["seat"]
    lobby = await me.page.context.new_page()
    await lobby.goto(me.url)
    await me.page.close()

    await watcher.until(lambda view: view.table.chairs[seat].away)
    await expect(lobby.locator(f"li:has(a[href='/t/{table}'])").get_by_label(", away")).to_be_visible()
    await lobby.get_by_role("button", name="Back to your table").click()
    await watcher.until(lambda view: not view.table.chairs[seat].away)


async def test_leaving_a_game_can_be_undone_from_the_lobby(visit, connect):
    me = await visit(size=PHONE)
    await me.host("1 person, 2 computers")
    seat, friend = me.view["you"]["seat"], await connect()
    await friend.take_seat(asked.Sit(table=me.view["table"]["id"], chair=(seat + 2) % 4))
    await me.until(playing)
    await me.menu("Leave the table")
    await me.press("Leave")
    await friend.until(lambda view: view.table.chairs[seat].held)
    await me.press("Take it back")
    await friend.until(lambda view: not view.table.chairs[seat].held)
    await expect(me.hand.first).to_be_visible()


async def test_a_newcomer_takes_a_left_seat_between_deals(visit, connect):
    host, quitter = await connect(), await connect()
    setup = Setup(others=["human"], options=Options(seats=2, target=151, level="easy"))
    table = (await host.take_seat(asked.Open(setup=setup))).table
    view = await quitter.take_seat(asked.Sit(table=table.id, chair=1 - table.host))
    await quitter.send(asked.Leave(table=table.id, occupancy=view.you.occupancy))
    newcomer = await visit(f"/t/{table.id}")
    await expect(newcomer.page.get_by_text("A seat opens after this deal")).to_be_visible()

    between = await host.play_deal()
    await newcomer.press("Take this seat")
    await newcomer.until(lambda view: view["you"])
    await host.send(asked.Ready(table=table.id, deal=between.table.game.deal.id))
    await expect(newcomer.hand).to_have_count(4)


async def test_a_silent_player_is_taken_over_and_comes_back(visit, connect):
    me = await visit()
    # Everyone's clock, so it must also be long enough for a slow browser to come back.
    await me.host("1 person, 2 computers", "Easy", options=["15 s"])
    seat, friend = me.view["you"]["seat"], await connect()
    await friend.take_seat(asked.Sit(table=me.view["table"]["id"], chair=(seat + 2) % 4))
    figure = me.page.locator(f".seat[data-seat='{seat}'] [data-figure]")

    async def friend_plays_until(condition):
        while not condition(view := await friend.until(lambda view: condition(view) or my_turn(view))):
            await friend.play(view.you.hand[0])

    await friend_plays_until(lambda view: view.table.chairs[seat].held)
    await expect(figure).to_have_attribute("data-figure", "computer")
    await me.press("Take my seat back")
    await friend.until(lambda view: not view.table.chairs[seat].held)
    await friend_plays_until(lambda view: view.table.game.deal.turn == seat)
    await expect(figure).to_have_attribute("data-figure", "person")
    await me.await_turn()
    await me.play(card := me.view["you"]["hand"][-1])
    await friend.until(lambda view: card in view.table.game.deal.plays)


async def test_opening_the_help_pauses_the_only_persons_clock(visit):
    me = await visit(size=PHONE)
    await me.host("3 computers", "Easy")
    await me.await_turn()
    await me.menu("How to play")
    await me.until(lambda view: view["table"]["paused"])
    await me.page.get_by_role("dialog").get_by_role("button", name="Close").click()
    await me.until(lambda view: not view["table"]["paused"])
    await me.menu("Options")
    await me.until(lambda view: view["table"]["paused"])
    await me.page.reload()
    await me.until(lambda view: not view["table"]["paused"])
    await expect(me.hand).to_have_count(4)
