from pisti_protocol.base import new_id
from pisti_protocol.from_browser import Open, Say
from pisti_protocol.to_browser import Chat, Welcome
from tests.services.games import guest, host, refused, setup, started


def say(client, text=None, **more):
    return Say(room=client.view.table.id, id=new_id(), text=text, **more)


async def heard(client):
    return (await client.expect(Chat, lambda chat: not chat.history)).lines[0]


async def test_table_chat_reaches_players_and_spectators_but_only_players_write(connect):
    writer, reader = await started(connect, "HCC")
    spectator = await connect()
    await spectator.watch(writer.view.table.id)
    await writer.send(say(writer, "  <b>Şişli</b>\n\u202e🫖 "))
    for client in (writer, reader, spectator):
        line = await heard(client)
        assert (line.player, line.text) == (writer.player, "<b>Şişli</b> 🫖")
    assert await refused(spectator, say(spectator, "he has a jack")) == "not_seated"


async def test_a_line_sent_twice_is_kept_once_and_newcomers_get_the_recent_lines(connect):
    owner = await host(connect, "HHH")
    line = say(owner, phrase="tea")
    for message in (line, line, say(owner, "last")):
        await owner.send(message)
    await owner.expect(Chat, lambda chat: chat.lines and chat.lines[0].text == "last")
    history = await (await guest(connect, owner, 1)).expect(Chat)
    assert [(line.phrase, line.text) for line in history.lines] == [("tea", None), (None, "last")]


async def test_row_24_the_same_greeting_arrives_at_two_tables_and_refusals_say_why(connect):
    player = await host(connect, "HHH")
    for _ in range(2):
        await player.take_seat(Open(setup=setup("HHH")))
        await player.send(say(player, "Merhaba"))
        assert (await heard(player)).text == "Merhaba"
    assert await refused(player, say(player, "\u200b ")) == "empty_text"
    assert await refused(player, say(player, "ç" * 301)) == "chat_too_long"
    for _ in range(3):
        await player.send(say(player, "ç" * 300))
    assert await refused(player, say(player, "one too many")) == "too_fast"


async def test_lobby_chat_carries_the_name_that_the_player_has_now(connect):
    writer, reader = await connect(), await connect()
    await writer.watch_lobby()
    await reader.watch_lobby()
    await writer.account.rename("Gülşen")
    await writer.expect(Welcome, lambda welcome: welcome.player.name == "Gülşen")
    await writer.send(Say(room="lobby", id=new_id(), text="Dördüncü aranıyor"))
    assert (await heard(reader)).player.name == "Gülşen"
