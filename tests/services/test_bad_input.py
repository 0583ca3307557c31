"""Fuzzed messages from browsers, bad messages on NATS, and damage in Redis."""

import asyncio
import json
import re
from typing import get_args
from urllib.parse import quote

import httpx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from nats.errors import Error as NatsError
from redis.asyncio import Redis
from redis.exceptions import AuthenticationError
from websockets.sync.client import connect as open_socket

from pisti_protocol import from_browser
from pisti_protocol.from_browser import Open
from pisti_protocol.internal import to_bot, to_chat, to_club, to_gateway, to_lobby, to_table
from pisti_protocol.internal.calls import Topic
from pisti_protocol.internal.to_table import BotPlay, BotPlays, partition_of
from tests.services.games import deal_of, in_turn, leave, play_deal, play_of, refusal, refused, setup, started
from tests.sites import eventually, metric, nats_of, redis_of, running_site

MESSAGES = get_args(get_args(from_browser.ClientMessage)[0])
# With these true, a seated player rightly changes the table.
RIGHTS = ("quick", "leave_game")
SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=20),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)


@pytest.fixture(scope="module")
async def site(tmp_path_factory):
    async with running_site(tmp_path_factory.mktemp("site"), turn_seconds=600) as site:
        yield site


def errors_logged(site):
    return [
        line
        for p in site.processes()
        for line in p.log_path.read_text().splitlines()
        if '"level": "error"' in line
    ]


def junk_for(field):
    return JUNK.filter(lambda junk: junk is not True) if field in RIGHTS else JUNK


def frames_about(player):
    """Every type of message, each field either plausible at the player's table or junk."""
    play = play_of(player)
    plausible = play.model_dump() | {
        "room": play.table,
        "event": play.table,
        "group": play.table,
        "player": player.player.id,
        "occupancy": player.view.you.occupancy,
        "id": "0" * 16,
        "key": "0" * 32,
        "text": "hello",
        "phrase": None,
        "setup": setup("CCC").model_dump(),
        **dict.fromkeys(["chair", "page", "seat", "step"], 1),
        **dict.fromkeys(["paused", "change", "on", "challenge", "clock"], True),
        **dict.fromkeys(RIGHTS, False),
        **dict.fromkeys(["tab", "terms"], None),
    }
    shaped = [
        st.fixed_dictionaries(
            {"type": st.just(kind.model_fields["type"].default)}
            | {
                name: st.just(plausible[name]) | junk_for(name)
                for name in kind.model_fields
                if name != "type"
            }
        )
        for kind in MESSAGES
        if kind not in (from_browser.PlayNow, from_browser.Learn, from_browser.PlayDaily)
    ]
    return st.one_of(*shaped, JUNK).map(json.dumps) | st.text(max_size=50) | st.binary(max_size=50)


async def test_fuzzed_frames_get_typed_errors_and_change_nothing(site, connect):
    people = await started(connect, "HHH")
    player, (neighbour, *_) = await in_turn(people)
    before, codes = player.view.table, set()

    def fuzz():
        with open_socket(f"ws{site.url[4:]}/ws", additional_headers=neighbour.account.headers) as raw:

            @settings(SEEDED, max_examples=1200)
            @given(frames_about(player))
            def survives(frame):
                raw.send(frame)
                raw.send('{"type": "ping"}')
                while (answer := json.loads(raw.recv(timeout=10)))["type"] != "pong":
                    codes.add(answer.get("code"))

            survives()

    await asyncio.to_thread(fuzz)
    after = (await player.watch(before.id)).table
    assert (after.version, after.game, after.chairs) == (before.version, before.game, before.chairs)
    assert {"malformed", "not_your_turn", "not_alone", "already_playing"} <= codes
    assert "unavailable" not in codes
    assert not errors_logged(site)


async def test_fuzzed_requests_never_get_a_server_error(site, connect):
    player = await connect()
    paths = st.sampled_from(
        [
            "/api/deals/{}",
            "/api/deals/{}/record",
            f"/api/deals/{'0' * 16}/review/{{}}",
            "/api/me/games?before={}",
            "/{}",
        ]
    )
    bodies = st.fixed_dictionaries({"name": JUNK, "code": JUNK}).map(json.dumps) | st.binary(max_size=30)

    def fuzz():
        headers = player.account.headers | {"content-type": "application/json"}
        with httpx.Client(base_url=site.url, headers=headers) as web:

            @settings(SEEDED, max_examples=100)
            @given(bodies, paths, st.text(min_size=1, max_size=20))
            def survives(body, path, part):
                for method, target in [("PUT", "/api/me"), ("POST", "/api/join"), ("POST", "/api/me/adopt")]:
                    assert web.request(method, target, content=body).status_code in (200, 400, 404)
                assert web.get(path.format(quote(part, safe=""))).status_code in (200, 400, 404)

            survives()

    await asyncio.to_thread(fuzz)
    assert not errors_logged(site)


async def test_half_of_a_surrogate_pair_is_malformed_in_any_text_or_key(site, connect):
    headers = (await connect()).account.headers | {"content-type": "application/json"}
    requests = [
        ("POST", "account", {"username": "\ud800", "password": "x"}),
        ("POST", "sign-in", {"username": "Selin", "password": "\udfff"}),
        ("POST", "engines/sign-in", {"token": "\ud800"}),
        ("POST", "events", {"name": "Gece", "\ud800": 1}),
        ("POST", "reports", {"kind": "name", "player": "0" * 16, "note": "a\ud800"}),
        ("DELETE", "me", {"code": "\ud800"}),
    ]
    async with httpx.AsyncClient(base_url=f"{site.url}/api/", headers=headers) as web:
        answers = [
            await web.request(method, path, content=json.dumps(body)) for method, path, body in requests
        ]
    assert {(answer.status_code, answer.json()["code"]) for answer in answers} == {(400, "malformed")}


async def test_junk_on_every_subject_harms_no_game(site, connect):
    people = await started(connect, "HCC")
    table = people[0].view.table.id
    services = (to_table, to_lobby, to_club, to_chat, to_bot)
    topics = [topic.subject for to in services for topic in vars(to).values() if isinstance(topic, Topic)]
    topics.append(to_gateway.PLAYER.to(people[0].player.id).subject)
    addressed = [topic.to(to_table.ANY).subject for topic in (to_table.PLAY, to_table.BOT_PLAY, to_table.ACT)]
    async with nats_of(site) as nats:
        for subject in [*topics, *addressed, to_gateway.room_views(table), to_gateway.room_chat(table)]:
            for junk in (b"", b"\xff\x00", b"[]", b'{"table": "*"}', b"999999 x y\n\xff"):
                await nats.publish(subject, junk)
        await nats.flush()
    assert (await play_deal(people))[0].table.phase == "finished"
    assert not errors_logged(site)


async def test_a_bots_play_counts_only_for_a_seat_that_a_computer_holds(site, connect):
    player, _ = await in_turn(await started(connect, "H"))
    first, second = player.view.you.hand[:2]
    async with nats_of(site, "bot") as nats:
        play = BotPlay(
            table=player.view.table.id, deal=deal_of(player).id, ply=0, seat=deal_of(player).turn, move=first
        )
        await nats.publish(to_table.BOT_PLAY.to(to_table.ANY).subject, BotPlays(plays=[play]).to_bytes())
        await nats.flush()
        await nats.flush()
    await player.watch(play.table)
    assert (await player.play(second)).table.game.deal.plays == [second]


async def test_nats_and_redis_need_passwords_and_a_bot_hears_only_its_own_subjects(site):
    async with Redis.from_url(site.redis_url) as redis:
        with pytest.raises(AuthenticationError):
            await redis.ping()
    violations = asyncio.Queue()
    with pytest.raises(NatsError):
        async with nats_of(site, "nobody", allow_reconnect=False, error_cb=asyncio.Queue().put):
            pass
    async with nats_of(site, "bot", error_cb=violations.put) as nats:
        for subject in (">", "_INBOX.>", "pisti.room.>", "pisti.table.>", "pisti.socket.>"):
            await nats.subscribe(subject)
            assert "permissions violation for subscription" in str(await violations.get())
        await nats.publish(to_table.LOOK.subject, b"{}")
        assert "permissions violation for publish" in str(await violations.get())


@pytest.mark.parametrize("damage", ["junk", "contradiction", "wrong type"])
async def test_a_corrupt_table_closes_and_harms_no_other(site, connect, damage):
    (victim,), others = await started(connect, "CCC"), await started(connect, "HCC")
    await in_turn([victim])
    table = victim.view.table.id
    key = f"table:{{{partition_of(table)}}}:table:{table}"
    async with redis_of(site) as redis:
        if damage == "wrong type":
            await redis.set(key, "junk")
        elif damage == "junk":
            await redis.hset(key, "state", "{")
        else:
            await redis.hset(key, "progress", '[{"since": 0}, ["AS", "AS"]]')
    assert await refusal(victim.watch(table)) == "no_table"
    assert (await play_deal(others))[0].table.phase == "finished"
    assert (await victim.take_seat(Open(setup=setup("HHH")))).table.phase == "waiting"
    assert not re.search(r"\b[A2-9TJQK][CDHS]\b", "".join(errors_logged(site)))


async def test_short_of_memory_the_site_warns_refuses_new_tables_and_finishes_games(site, connect):
    people, newcomer = await started(connect, "HCC"), await connect()
    async with redis_of(site) as redis:
        limit = (await redis.config_get("maxmemory"))["maxmemory"]
        await redis.setrange("ballast", 40_000_000, "x")
        await redis.config_set("maxmemory", round((await redis.info("memory"))["used_memory"] / 0.9))
        try:
            assert await refused(newcomer, Open(setup=setup("CCC"))) == "site_full"
            await redis.config_set("maxmemory", 30_000_000)
            assert (await play_deal(people))[0].table.phase == "finished"
            table = people[0].view.table.id
            for person in people:
                await person.send(leave(person))
            await eventually(lambda: redis.exists(f"lobby:{{directory}}:closed:{table}"))
            worker = site.processes("table")[0]

            async def measured():
                return await metric(worker, "pisti_redis_memory_ratio") > 1

            await eventually(measured)
            assert "Redis is full" in worker.log_path.read_text()
        finally:
            await redis.delete("ballast")
            await redis.config_set("maxmemory", limit)
