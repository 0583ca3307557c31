import asyncio
from collections import Counter

from pisti_protocol.base import new_id
from pisti_protocol.from_browser import Configure, Open, Say
from pisti_protocol.internal import to_chat
from pisti_protocol.internal.to_chat import LoggedLine, PostLine
from pisti_protocol.players import Player
from pisti_protocol.to_browser import Chat, ChatLine, Welcome
from pisti_runtime.replies import REFUSED, refusal_in
from tests.services.games import guest, host, refused, setup, started
from tests.sites import nats_of, redis_of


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


async def test_a_line_sent_twice_is_heard_and_kept_once_and_newcomers_get_the_recent_lines(connect):
    owner = await host(connect, "HHH")
    line = say(owner, phrase="tea")
    for message in (line, line, say(owner, "last")):
        await owner.send(message)
    assert [(await heard(owner)).text for _ in range(2)] == [None, "last"]
    history = await (await guest(connect, owner, 1)).expect(Chat)
    assert [(line.phrase, line.text) for line in history.lines] == [("tea", None), (None, "last")]


async def test_a_repeat_brings_a_lobby_line_that_was_stored_but_never_published_and_only_once(site, connect):
    writer, reader = await connect(), await connect()
    await asyncio.gather(writer.watch_lobby(), reader.watch_lobby())
    await reader.expect(Chat)
    lost = Say(room="lobby", id=new_id(), text="lost")
    async with redis_of(site) as redis:
        line = ChatLine(
            id=lost.id, player=writer.player, at=(await redis.time())[0] * 1000, text="lost", phrase=None
        )
        await redis.rpush("chat:room:{lobby}", LoggedLine(line=line, address="127.0.0.1").to_bytes())
    for message in (lost, lost, lost, Say(room="lobby", id=new_id(), text="last")):
        await writer.send(message)
    texts = []
    while "last" not in texts:
        texts += [line.text for line in (await reader.expect(Chat)).lines if line.player == writer.player]
    assert texts == ["lost", "last"]


async def test_the_same_greeting_arrives_at_two_tables_and_refusals_say_why(connect):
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


async def test_a_line_is_bounded_in_bytes_too(connect):
    player = await host(connect, "HHH")
    assert await refused(player, say(player, "👨‍👩‍👧" * 200)) == "chat_too_long"
    await player.send(say(player, "🫖" * 300))
    assert (await heard(player)).text == "🫖" * 300


async def test_one_address_and_one_room_have_a_share_of_chat_that_a_cafe_does_not_reach(site):
    async def outcomes(room, addresses, text, line_id=None):
        """Each line is from another player, unless it is one line repeated."""

        async def post(address):
            player, line = Player(id=line_id or new_id(), name="Lale"), line_id or new_id()
            post = PostLine(player=player, address=address, say=Say(room=room, id=line, text=text))
            reply = (await nats.request(to_chat.SAY.subject, post.to_bytes(), timeout=10)).data
            return refusal_in(reply).detail.split(";")[0].split()[-1] if reply.startswith(REFUSED) else "sent"

        if line_id:
            return Counter([await post(address) for address in addresses])
        return Counter(await asyncio.gather(*map(post, addresses)))

    room, long = new_id(), "🫖" * 300
    async with nats_of(site) as nats:
        assert await outcomes(new_id(), ["192.0.2.1"] * 120, "Herkese iyi akşamlar, kolay gelsin!") == {
            "sent": 120
        }
        assert await outcomes(room, ["192.0.2.1"] * 100, long) == {"sent": 22, "address": 78}
        assert await outcomes(room, [f"198.51.100.{n}" for n in range(100)], long) == {"sent": 44, "room": 56}
        assert await outcomes(new_id(), ["192.0.2.1"] * 30, long, new_id()) == {"sent": 22, "address": 8}


async def test_a_burst_of_lobby_lines_reaches_a_reader_in_few_frames(connect):
    reader, *writers = everyone = [await connect() for _ in range(21)]
    await asyncio.gather(*(client.watch_lobby() for client in everyone))
    await asyncio.gather(*(client.send(Say(room="lobby", id=new_id(), phrase="hello")) for client in writers))
    speakers, frames = set(), 0
    while len(speakers) < len(writers):
        speakers |= {
            line.player.id for line in (await reader.expect(Chat, lambda chat: not chat.history)).lines
        }
        frames += 1
    assert frames < len(writers) / 2


async def test_a_new_line_drops_those_that_have_been_kept_long_enough(site, connect):
    owner = await host(connect, "HHH")
    line = ChatLine(id=new_id(), player=owner.player, at=1, text="long ago", phrase=None)
    room = f"chat:room:{{{owner.view.table.id}}}"
    async with redis_of(site) as redis:
        await redis.rpush(room, LoggedLine(line=line, address="203.0.113.9").to_bytes())
        for text in ("one", "two"):
            await owner.send(say(owner, text))
            await heard(owner)
        stored = map(LoggedLine.model_validate_json, await redis.lrange(room, 0, -1))
    assert [logged.line.text for logged in stored] == ["one", "two"]


async def test_a_private_tables_lines_stay_with_those_who_sat_there_once_it_is_made_public(connect):
    async def recent(client):
        await client.watch(table)
        return [line.text for line in (await client.expect(Chat, lambda chat: chat.history)).lines]

    owner = await host(connect, "HHH", private=True)
    table = owner.view.table.id
    for text, private in (("secret", False), ("open", True)):
        await owner.send(say(owner, text))
        await heard(owner)
        if private:
            stranger = await guest(connect, owner, 1)
            assert [line.text for line in (await stranger.expect(Chat)).lines] == ["open"]
        await owner.send(Configure(table=table, setup=setup("HHH", private=private)))
        await owner.until(lambda view, private=private: view.table.options.private == private)
    assert (await recent(stranger), await recent(owner)) == ([], ["secret", "open"])
