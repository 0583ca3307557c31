"""Chat, and the names of those who write."""

import re

from playwright.async_api import expect

from pisti_client import my_turn
from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.to_browser import Chat, Welcome
from tests.journeys.past import open_table, start_afresh, twin_of
from tests.journeys.visitor import PHONE
from tests.journeys.wire import Wire
from tests.services import games
from tests.services.games import setup

NAME = "<i id=x>Ali</i>"


async def test_chat(site, visit, connect):
    me, reader = await visit(), await visit(None, locale="tr-TR")
    wire = await Wire.lay(reader.page)
    await names_that_look_alike_are_told_apart_across_the_lobby_and_its_chat(me, connect)
    await a_refused_line_says_why_and_is_given_back(me)
    await markup_in_names_and_chat_stays_text(me, await reader.go())
    await two_players_of_one_name_are_told_apart(me, await connect())
    await reader.resize(PHONE)
    await a_quick_phrase_arrives_unread_in_the_readers_language(me, reader)

    await start_afresh(me, site)
    player = await twin_of(me, connect)
    await a_deleted_name_goes_from_a_game_that_was_left_and_from_open_chats(me, player, reader, wire, connect)
    await reader.close()
    # With another person, or the open chat would pause the clock.
    await open_table(me, player, "H")
    if my_turn((rival := await games.guest(connect, player, 1)).view):
        await rival.play(rival.view.you.hand[0])
    await me.await_turn()
    await typing_with_the_chat_open_goes_into_its_box_and_plays_no_card(me)
    await me.resize(PHONE)
    await the_chat_on_a_phone_still_shows_the_turn_and_the_top_card(me)


async def say(visitor, text):
    await visitor.page.get_by_label("Write a message").fill(text)
    await visitor.press("Send")


async def names_that_look_alike_are_told_apart_across_the_lobby_and_its_chat(me, connect):
    people = [await connect() for _ in range(4)]
    for person, name in zip(people, ("Selin", "SeIin", "S\u0435lin", "Pelin"), strict=True):
        await person.account.rename(name)
        await person.expect(Welcome)
    first, second, *talkers = people
    for person in (first, second):
        await person.take_seat(asked.Open(setup=setup("HHH")))
    for person in talkers:
        await person.watch_lobby()
        await person.send(asked.Say(room="lobby", id=new_id(), phrase="hello"))
    await expect(me.page.get_by_text("Pelin", exact=True)).to_be_visible()
    for person in people[:3]:
        await expect(me.page.get_by_text(f"#{person.player.id[:4]}")).to_be_visible()
    await expect(me.page.get_by_text(f"#{people[3].player.id[:4]}")).to_have_count(0)


async def a_refused_line_says_why_and_is_given_back(me):
    await expect(me.button("Play now")).to_be_enabled()
    await say(me, long := "çay " * 200)
    await expect(me.page.locator(".chat .problem")).to_contain_text("That message is too long")
    await expect(me.page.get_by_label("Write a message")).to_have_value(long)


async def markup_in_names_and_chat_stays_text(writer, reader):
    name, line = NAME, "<img id=x src=y> &amp; <b>şğ</b> 🙂"
    await writer.rename(name)
    await say(writer, line)
    await expect(reader.page.locator(".line").last.locator("bdi")).to_have_text([name, line])
    await writer.host("3 people")
    await expect(reader.page.locator("li").get_by_text(name)).to_be_visible()
    await expect(writer.page.locator(".chair").get_by_text(name, exact=True)).to_be_visible()
    assert [await each.page.locator("#x").count() for each in (writer, reader)] == [0, 0]


async def two_players_of_one_name_are_told_apart(me, twin):
    await twin.account.rename(NAME.lower())
    await twin.take_seat(asked.Sit(table=me.view["table"]["id"], chair=(me.view["you"]["seat"] + 1) % 4))
    await expect(me.page.locator(".chair small")).to_have_text([re.compile("^#[0-9a-f]{4}$")] * 2)
    await expect(me.page.get_by_text(f"#{twin.player.id[:4]}", exact=True)).to_be_visible()


async def a_quick_phrase_arrives_unread_in_the_readers_language(host, reader):
    await reader.follow(host.page.url)
    await reader.sit()
    await host.press("Chat")
    await host.press("Good luck!")
    await reader.press("Sohbet, 1 yeni mesaj")
    await expect(reader.page.locator(".said")).to_have_text("Bol şans!")
    await expect(reader.page.locator(".unread")).to_have_count(0)
    await expect(host.page.locator(".said")).to_have_text("Good luck!")


async def a_deleted_name_goes_from_a_game_that_was_left_and_from_open_chats(
    me, stayer, offline, wire, connect
):
    table = await open_table(me, stayer, "H")
    leaver = await games.guest(connect, stayer, 1)
    await leaver.account.rename("Nurhayat")
    await offline.follow(f"/t/{table}")
    for person, text in ((stayer, "Welcome"), (leaver, "Forget this")):
        await person.send(asked.Say(room=table, id=new_id(), text=text))
    await stayer.expect(Chat, lambda chat: any(line.text == "Forget this" for line in chat.lines))
    await leaver.send(games.leave(leaver))
    await leaver.until(lambda view: view.table.chairs[1].left)
    await leaver.take_seat(asked.Open(setup=games.setup("H")))
    for reader in (me, offline):
        await expect(reader.page.locator(".board")).to_be_visible()
        await reader.page.locator("#chat-button").click()
        await expect(reader.page.get_by_role("log")).to_contain_text("Nurhayat")

    wire.go_silent()
    await leaver.account.delete()
    await expect(me.page.locator(".said")).to_have_text(["Welcome"])
    wire.mend()
    await wire.sockets[-1].close()
    for reader in (me, offline):
        await expect(reader.page.locator(".said")).to_have_text(["Welcome"])
        await expect(reader.page.locator(".room")).not_to_contain_text("Nurhayat")


async def typing_with_the_chat_open_goes_into_its_box_and_plays_no_card(me):
    await me.press("Chat")
    await me.page.keyboard.type("1 min")
    await me.press("Good luck!")
    await me.page.keyboard.type("2")
    await me.hand.first.focus()
    await me.page.keyboard.type("3")
    await expect(me.page.get_by_label("Write a message")).to_have_value("1 min23")
    assert "play" not in [message["type"] for message in me.sent]
    await me.page.keyboard.press("Escape")


async def the_chat_on_a_phone_still_shows_the_turn_and_the_top_card(me):
    await me.press("Chat")
    chat = me.page.get_by_role("region", name="Chat")
    await expect(chat.get_by_text(re.compile(r"Your turn \d+"))).to_be_visible()
    size = len(me.deal["pile"]) + me.deal["closed"]
    await expect(chat.get_by_text(f"×{size}")).to_be_visible()
