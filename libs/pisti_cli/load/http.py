"""A browser's HTTP connection. Through httpx, asking would cost the load twice what it costs the site."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import cache
from typing import NamedTuple

import httpx
from httptools import HttpParserError, HttpResponseParser

from pisti_client import Account

_parsed = cache(httpx.URL)


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes
    """As it was sent, so a long one is compressed."""


Ask = Callable[[str], Awaitable[Reply]]
"""Takes a method and a path, such as `GET /api/me`."""


class _Reader:
    def __init__(self) -> None:
        self._parser = HttpResponseParser(self)
        self._headers: list[tuple[bytes, bytes]] = []
        self._body, self._complete = b"", False

    def on_header(self, name: bytes, value: bytes) -> None:
        self._headers.append((name.lower(), value))

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        self._complete = True

    async def read(self, stream: asyncio.StreamReader) -> Reply:
        while not self._complete:
            if not (data := await stream.read(2**16)):
                raise ConnectionError("the site closed the connection")
            try:
                self._parser.feed_data(data)
            except HttpParserError:
                raise ConnectionError("the answer is not HTTP") from None
        return Reply(self._parser.get_status_code(), self._headers, self._body)


@asynccontextmanager
async def connection(account: Account) -> AsyncIterator[Ask]:
    """For one request after another. Whatever fails raises `OSError`."""
    url = _parsed(account.url)
    secure = url.scheme == "https"
    reader, writer = await asyncio.open_connection(
        url.host, url.port or (443 if secure else 80), ssl=account.tls if secure else None
    )
    headers = {"host": url.netloc.decode(), "accept-encoding": "gzip"} | account.headers
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())

    async def ask(request: str) -> Reply:
        writer.write(f"{request} HTTP/1.1\r\n{head}\r\n".encode())
        return await _Reader().read(reader)

    try:
        yield ask
    finally:
        writer.close()
