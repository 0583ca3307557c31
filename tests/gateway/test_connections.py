"""The gateway's HTTP connections, in a server of the test's own with small limits."""

import asyncio
from contextlib import AsyncExitStack, suppress
from ipaddress import ip_network

import pytest
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse

from pisti_cli.local_site.network import reserved_port
from pisti_gateway.transport import http_connection
from pisti_gateway.transport.http_connection import HttpConnections
from pisti_runtime.http_server import serve_http

REQUEST = b"GET / HTTP/1.1\r\nhost: x\r\n\r\n"


async def answer(scope, receive, send):
    with suppress(ClientDisconnect):
        await Request(scope, receive).body()
        await Response(b"done")(scope, receive, send)


@pytest.fixture
async def server():
    """`dial = await server()`, and then `await dial(first_bytes)`."""
    async with AsyncExitStack() as stack:

        async def start(proxies=(), seconds=60, app=answer):
            port = stack.enter_context(reserved_port())
            protocol = HttpConnections(3, proxies, seconds).protocol
            await stack.enter_async_context(
                serve_http(app, "127.0.0.1", port, "", http=protocol, timeout_keep_alive=60)
            )

            async def dial(data):
                reader, writer = await asyncio.open_connection("127.0.0.1", port)
                stack.callback(writer.transport.abort)
                writer.write(data)
                return reader, writer

            return dial

        yield start


async def ends(reader):
    async with asyncio.timeout(10):
        with suppress(ConnectionError):
            await reader.read()
    return True


async def is_served(reader, writer, rest=REQUEST):
    writer.write(rest)
    return (await reader.readuntil(b"done")).startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize(
    "sent",
    [b"", REQUEST[:-2], b"POST / HTTP/1.1\r\ncontent-length: 9\r\n\r\nhalf", REQUEST, REQUEST + b"G"],
    ids=["silent", "headers", "body", "idle", "second request"],
)
async def test_a_connection_that_owes_a_request_is_ended(server, sent):
    dial = await server(seconds=0.1)
    assert await ends((await dial(sent))[0])


async def test_a_download_may_outlast_an_answers_time_while_it_moves(server, monkeypatch):
    monkeypatch.setattr(http_connection, "_ANSWER_SECONDS", 2)
    piece, pieces = bytes(1 << 20), 100
    dial = await server(app=StreamingResponse([piece] * pieces))
    reader, _writer = await dial(REQUEST)
    for _ in range(pieces):
        assert len(await reader.readexactly(len(piece))) == len(piece)
        # The slow link.
        await asyncio.sleep(0.03)


async def test_an_address_at_its_limit_loses_its_oldest_idle_connection_and_still_gets_in(server):
    dial = await server()
    oldest, *others = [await dial(REQUEST[:-2]) for _ in range(4)]
    assert await ends(oldest[0])
    assert [await is_served(*each, b"\r\n") for each in others] == [True] * 3


async def test_a_trusted_proxy_is_not_counted_as_one_address(server):
    dial = await server([ip_network("127.0.0.0/8")])
    assert [await is_served(*each) for each in [await dial(b"") for _ in range(6)]] == [True] * 6


@pytest.mark.parametrize(
    "sent", [REQUEST[:-2] + b"x: " + b"x" * 80_000, REQUEST * 100], ids=["head", "pipeline"]
)
async def test_endless_headers_or_requests_end_the_connection(server, sent):
    dial = await server()
    assert await ends((await dial(sent))[0])
