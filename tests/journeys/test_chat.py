"""Chat, names, and the two languages."""

import re

from playwright.async_api import expect

from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_protocol.to_browser import Welcome
from tests.journeys.partner import play_until_partners_turn
from tests.journeys.visitor import PHONE
from tests.services.games import setup
from tests.sites import close_every_table


async def say(visitor, text):
    await visitor.page.get_by_label("Write a message").fill(text)
    await visitor.press("Send")


async def test_the_turkish_title_is_upper_cased_with_its_dots(visit):
    me = await visit(locale="tr-TR")
    await expect(me.page.get_by_role("heading", level=1)).to_have_text("PİŞTİ", use_inner_text=True)
    await expect(me.page.locator("html")).to_have_attribute("lang", "tr")


async def test_the_language_follows_the_browser_until_it_is_switched(visit):
    me = await visit(locale="tr-TR")
    await me.press("Kodla katıl")
    await me.page.get_by_role("dialog").get_by_role("textbox").fill("ZZZZ ZZZZ")
    await me.press("Katıl")
    await expect(me.page.get_by_text("Bu kod yanlış ya da artık geçersiz.")).to_be_visible()
    me.excuse("Failed to load resource")
    await me.page.keyboard.press("Escape")

    await me.press("Menü")
    await me.choose("English")
    await expect(me.page.get_by_role("dialog")).to_contain_text("How to play")
    await me.page.reload()
    await expect(me.button("Play now")).to_be_visible()


async def test_typing_with_the_chat_open_goes_into_its_box_and_plays_no_card(visit):
    me = await visit()
    await me.host("3 computers")
    await me.await_turn()
    await me.press("Chat")
    await me.page.keyboard.type("1 min")
    await me.press("Good luck!")
    await me.page.keyboard.type("2")
    await me.hand.first.focus()
    await me.page.keyboard.type("3")
    await expect(me.page.get_by_label("Write a message")).to_have_value("1 min23")
    assert "play" not in [message["type"] for message in me.sent]


async def test_a_quick_phrase_arrives_unread_in_the_readers_language(visit):
    host = await visit()
    await host.host("3 people")
    reader = await visit(host.page.url, locale="tr-TR", size=PHONE)
    await reader.sit()
    await host.press("Chat")
    await host.press("Good luck!")
    await reader.press("Sohbet, 1 yeni mesaj")
    await expect(reader.page.locator(".said")).to_have_text("Bol şans!")
    await expect(reader.page.locator(".unread")).to_have_count(0)
    await expect(host.page.locator(".said")).to_have_text("Good luck!")


async def test_the_chat_on_a_phone_still_shows_the_turn_and_the_top_card(visit):
    me = await visit(size=PHONE)
    await me.host("3 computers", "Easy")
    await me.await_turn()
    await me.press("Chat")
    chat = me.page.get_by_role("region", name="Chat")
    await expect(chat.get_by_text(re.compile(r"Your turn \d+"))).to_be_visible()
    size = len(me.deal["pile"]) + me.deal["closed"]
    await expect(chat.get_by_text(f"×{size}")).to_be_visible()


async def test_a_turn_that_comes_behind_a_dialog_is_called(visit, connect):
    me, friend = await visit(size=PHONE), await connect()
    view = await play_until_partners_turn(me, friend)
    await me.menu("Options")
    await friend.play(view.you.hand[0])
    await expect(me.page.locator("dialog .seat-reminder")).to_contain_text("Your turn")


async def test_markup_in_names_and_chat_stays_text(visit):
    name, line = "<i id=x>Ali</i>", "<img id=x src=y> &amp; <b>şğ</b> 🙂"
    writer, reader = await visit(), await visit()
    await writer.rename(name)
    await say(writer, line)
    await expect(reader.page.locator(".line").last.locator("bdi")).to_have_text([name, line])
    await writer.host("3 people")
    await expect(reader.page.locator("li").get_by_text(name)).to_be_visible()
    await expect(writer.page.locator(".chair").get_by_text(name, exact=True)).to_be_visible()
    assert [await each.page.locator("#x").count() for each in (writer, reader)] == [0, 0]


async def test_two_players_of_one_name_are_told_apart(visit, connect):
    me, twin = await visit(), await connect()
    await me.rename("Deniz")
    await twin.account.rename("deniz")
    await me.host("3 people")
    await twin.take_seat(asked.Sit(table=me.view["table"]["id"], chair=(me.view["you"]["seat"] + 1) % 4))
    await expect(me.page.locator(".chair small")).to_have_text([re.compile("^#[0-9a-f]{4}$")] * 2)
    await expect(me.page.get_by_text(f"#{twin.player.id[:4]}")).to_be_visible()


async def test_names_that_look_alike_are_told_apart_across_the_lobby_and_its_chat(site, visit, connect):
    await close_every_table(site)
    me, people = await visit(), [await connect() for _ in range(4)]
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


async def test_a_refused_line_says_why_and_is_given_back(visit):
    me = await visit()
    await expect(me.button("Play now")).to_be_enabled()
    await say(me, long := "çay " * 200)
    await expect(me.page.locator(".chat .problem")).to_contain_text("That message is too long")
    await expect(me.page.get_by_label("Write a message")).to_have_value(long)
