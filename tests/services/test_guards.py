"""Limits and defaults, on a site with the shipped settings."""

import asyncio
import json
import socket
from contextlib import AsyncExitStack, suppress
from urllib.parse import urlsplit

import httpx
import pytest
from pydantic import ValidationError
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import ConnectionClosed, InvalidStatus

from pisti_client import Account, Client
from pisti_gateway.settings import GatewaySettings
from pisti_protocol.events import EventPlan
from pisti_protocol.from_browser import Ping, Say, Watch
from pisti_protocol.internal import to_lobby
from pisti_protocol.to_browser import Pong
from tests.services.games import in_turn, play_deal, play_of, refusal, refused, started
from tests.sites import TEST_SETTINGS, eventually, nats_of, running_site


@pytest.fixture(scope="module")
async def site(tmp_path_factory):
    shipped = dict.fromkeys(TEST_SETTINGS)
    async with running_site(tmp_path_factory.mktemp("site"), {"bot": 0}, **shipped) as site:
        yield site


def raw_socket(site, account, **options):
    return open_socket(f"ws{site.url[4:]}/ws", additional_headers=account.headers, **options)


async def new_account(site):
    account = Account(site.url)
    await account.start()
    return account


async def test_another_sites_page_is_refused(site):
    account = await new_account(site)
    for origin in ("https://elsewhere.example", "null", f"{site.url}.elsewhere.example"):
        with pytest.raises(InvalidStatus, match="403"):
            await raw_socket(site, account, origin=origin)
        async with httpx.AsyncClient(headers=account.headers | {"origin": origin}) as web:
            assert (await web.delete(f"{site.url}/api/me")).json()["code"] == "wrong_origin"
    async with raw_socket(site, account, origin=site.url) as own:
        assert json.loads(await own.recv())["type"] == "welcome"


@pytest.mark.parametrize(
    ("origin", "host", "status"),
    [
        ("https://cards.test", "cards.test:443", 200),
        ("http://cards.test", "Cards.Test:80", 200),
        ("https://[2001:db8::1]", "[2001:db8::1]:443", 200),
        ("https://cards.test:8443", "cards.test:443", 403),
        ("https://cards.test", "cards.test:8443", 403),
    ],
)
async def test_a_default_port_in_a_proxys_host_header_is_ignored(site, origin, host, status):
    async with httpx.AsyncClient(headers={"origin": origin, "host": host}) as web:
        assert (await web.post(f"{site.url}/api/session")).status_code == status


def test_a_public_url_is_an_origin_or_is_refused_with_the_cause():
    assert (
        GatewaySettings(secret="s" * 32, public_url="https://Cards.test:443/").public_origin
        == "https://cards.test"
    )
    for url in (
        "https://cards.test/pisti",
        "https://cards.test/?a",
        "https://cards.test/#a",
        "https://me@cards.test",
    ):
        with pytest.raises(ValidationError, match="only a scheme, a host and a port"):
            GatewaySettings(secret="s" * 32, public_url=url)


async def test_the_cookie_is_guarded_and_the_page_has_a_strict_policy(site):
    async with httpx.AsyncClient(base_url=site.url) as web:
        plain = await web.post("/api/session", headers={"x-forwarded-proto": "https"})
        behind_tls = await web.post("/api/session", headers={"origin": site.url.replace("http", "https")})
        page = await web.get("/")
    assert {"HttpOnly", "SameSite=lax"} <= set(plain.headers["set-cookie"].split("; "))
    assert ("Secure" in plain.headers["set-cookie"], "Secure" in behind_tls.headers["set-cookie"]) == (
        False,
        True,
    )
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in page.headers["content-security-policy"]


async def test_a_public_id_or_an_altered_cookie_is_nobodys_credential(site, connect):
    victim, other = await connect(), await connect()
    forged = f"{victim.account.cookie.rpartition('.')[0]}.{other.account.cookie.rpartition('.')[2]}"
    for cookie in (victim.player.id, forged):
        assert await refusal(Account(site.url, cookie).history()) == "no_session"
        async with raw_socket(site, Account(site.url, cookie)) as refused_socket:
            assert json.loads(await refused_socket.recv())["code"] == "no_session"


async def test_a_malformed_message_is_refused_under_its_type_with_the_field_at_fault(site):
    misplaced = {"type": "open", "setup": {"others": ["human"] * 3, "private": True}}
    async with raw_socket(site, await new_account(site)) as raw:
        await raw.recv()
        await raw.send(json.dumps(misplaced))
        error = json.loads(await raw.recv())
    assert (error["code"], error["about"]) == ("malformed", "open")
    assert error["detail"].startswith("open.setup.private: ")


async def test_oversized_input_is_refused(site):
    account = await new_account(site)
    async with raw_socket(site, account) as raw:
        await raw.recv()
        await raw.send('{"type": "ping", "x": ' + "[" * 1000 + "]" * 1000 + "}")
        assert "recursion limit" in json.loads(await raw.recv())["detail"]
        await raw.send("x" * 4097)
        with pytest.raises(ConnectionClosed, match="1009"):
            await raw.recv()
    async with httpx.AsyncClient(headers=account.headers) as web:
        assert (await web.put(f"{site.url}/api/me", json={"name": "x" * 5000})).status_code == 413
    assert await refusal(account.rename("x" * 21)) == "name_too_long"


async def test_a_flood_is_refused_then_cut_off_while_others_go_on(site, connect):
    bystander = await connect()
    async with raw_socket(site, await new_account(site)) as raw:
        for _ in range(150):
            await raw.send('{"type": "ping"}')
        await bystander.send(Ping())
        await bystander.expect(Pong)
        answers = []
        with pytest.raises(ConnectionClosed, match="1008"):  # noqa: PT012
            for _ in range(2000):
                answers.append(json.loads(await raw.recv()))
                # The site may have hung up already, with answers still waiting to be read.
                with suppress(ConnectionClosed):
                    await raw.send('{"type": "ping"}')
    assert [answer["type"] for answer in answers[1:41]] == ["pong"] * 40
    assert {answer["code"] for answer in answers if answer["type"] == "error"} == {"too_fast"}


async def test_a_client_that_plays_past_the_rate_limit_waits_and_finishes(start_site, connect):
    site = await start_site(copies={"bot": 0}, messages_per_second=4)
    people = await started(lambda: connect(url=site.url), "H")
    # A slow machine would stay within the rate, so it is used up first, on plays of a deal that has passed.
    player, _ = await in_turn(people)
    for _ in range(9):
        await player.send(play_of(player, deal="0" * 16))
    assert (await play_deal(people))[0].table.phase == "finished"
    assert any('"too_fast"' in frame for client in people for frame in client.frames)


async def test_a_player_has_ten_sockets_and_gets_one_back_by_closing_it(site, connect):
    first = await connect()
    for _ in range(9):
        await connect(first.account.cookie)
    assert await refusal(connect(first.account.cookie)) == "too_many_sockets"
    await first.close()
    assert (await connect(first.account.cookie)).player == first.player


async def test_guessing_codes_is_limited_whatever_address_the_guesser_claims(site):
    async with httpx.AsyncClient(base_url=site.url) as web:
        answers = [
            await web.post(
                "/api/join", json={"code": "22222222"}, headers={"x-forwarded-for": f"192.0.2.{n}"}
            )
            for n in range(30)
        ]
    assert [answer.status_code for answer in answers[:20]] == [404] * 20
    assert 429 in [answer.status_code for answer in answers]


async def test_a_player_cannot_rename_without_end(site):
    async with httpx.AsyncClient(base_url=site.url, headers=(await new_account(site)).headers) as web:
        answers = [(await web.put("/api/me", json={"name": f"Lale {n}"})).status_code for n in range(26)]
    assert answers[:20] == [200] * 20
    assert 429 in answers


async def test_a_cafe_may_organise_a_tournament_each_but_one_address_not_without_end(site):
    *cafe, last = [await new_account(site) for _ in range(19)]
    for account in cafe * 5:
        await account.organise(EventPlan(name="Gece"))
    assert await refusal(last.organise(EventPlan(name="Gece"))) == "too_fast"


async def test_page_numbers_past_the_end_share_one_request_to_the_lobby(site, connect):
    readers, asked = [await connect() for _ in range(5)], set()

    async def note(request):
        asked.add(json.loads(request.data)["page"])

    async with nats_of(site) as nats:
        listening = await nats.subscribe(to_lobby.PAGE.subject, cb=note)
        await nats.flush()
        pages = await asyncio.gather(*(client.watch_lobby(50 + n) for n, client in enumerate(readers)))
        await listening.drain()
    assert {page.pages - page.page for page in pages} == {1}
    assert len(asked) == 1


async def test_addresses_are_limited_as_a_trusted_proxy_reports_them(start_site):
    limits = {"new_players_per_hour": 2, "sockets_per_address": 2, "lobby_chat": False}
    site = await start_site(copies={"bot": 0}, trusted_proxies="127.0.0.0/8", **limits)

    async with httpx.AsyncClient(base_url=site.url) as web:

        async def newcomer(address):
            web.cookies.clear()
            return (await web.post("/api/session", headers={"x-forwarded-for": address})).status_code

        addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "192.0.2.1"]
        assert [await newcomer(address) for address in addresses] == [200, 200, 429, 200]
    async with AsyncExitStack() as stack:
        first, _ = [await stack.enter_async_context(Client(site.url)) for _ in range(2)]
        assert (
            await refusal(stack.enter_async_context(Client(site.url, first.account.cookie)))
            == "too_many_sockets"
        )
        assert await refused(first, Say(room="lobby", id="0" * 16, text="hello")) == "chat_off"


async def test_a_socket_that_stops_reading_is_dropped_and_its_table_goes_on(start_site, connect):
    site = await start_site(copies={"bot": 0}, messages_per_second=100_000)
    people = await started(lambda: connect(url=site.url), "H")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", urlsplit(site.url).port))
    watch = Watch(table=people[0].view.table.id).model_dump_json()

    async with (
        raw_socket(site, await new_account(site), sock=narrow, close_timeout=0) as stalled,
        httpx.AsyncClient() as web,
    ):
        stalled.transport.pause_reading()

        async def dropped():
            with suppress(ConnectionClosed):
                for _ in range(400):
                    await stalled.send(watch)
            metrics = await web.get(f"{site.processes('gateway')[0].ops_url}/metrics")
            return "pisti_sockets_stalled_total 1" in metrics.text

        await eventually(dropped, seconds=60)
    views = await asyncio.gather(*(client.play_deal() for client in people))
    assert views[0].table.phase == "finished"
