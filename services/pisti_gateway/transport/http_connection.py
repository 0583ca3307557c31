"""HTTP connections, counted and timed from the moment that they open."""

import asyncio
import ipaddress
import resource
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from prometheus_client import Counter, Gauge
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from pisti_protocol.addresses import address_group

OPEN = Gauge("pisti_http_connections", "Open connections that are not WebSockets")
DROPPED = Counter("pisti_http_connections_dropped", "Connections ended by a limit", ["cause"])

_MOST_CONNECTIONS = 20_000
_ANSWER_SECONDS = 60
_HEAD_BYTES = 64 * 1024
# Far more than a body may hold, so that its sender gets to read the refusal.
_BODY_BYTES = 4 * 1024 * 1024
_MOST_PIPELINED = 16
_SLICE_BYTES = 8192


@dataclass(slots=True)
class _Group:
    size: int = 0
    idle: dict["HttpConnection", None] = field(default_factory=dict)
    """Those that owe a request, the longest wait first."""


class HttpConnections:
    """When an address or the gateway is full, the connection that has owed a request longest makes room."""

    def __init__(
        self,
        per_address: int,
        proxies: Sequence[ipaddress.IPv4Network | ipaddress.IPv6Network],
        request_seconds: float = 20,
    ) -> None:
        self.request_seconds = request_seconds
        self._per_address = per_address
        self._proxies = proxies
        # The other half of the files is for WebSockets.
        self._most = min(_MOST_CONNECTIONS, resource.getrlimit(resource.RLIMIT_NOFILE)[0] // 2)
        self._all = _Group()
        self._by_address: dict[str, _Group] = {}
        self._addresses: dict[HttpConnection, str] = {}
        OPEN.set_function(lambda: self._all.size)

    def protocol(self, **options: Any) -> "HttpConnection":
        return HttpConnection(self, **options)

    def enter(self, connection: "HttpConnection", host: str) -> None:
        address = self._addresses[connection] = address_group(host)
        own = self._by_address.setdefault(address, _Group())
        own.size += 1
        self._all.size += 1
        self.note(connection, idle=True)
        # A proxy's connections carry many addresses, whose requests are counted once they can be read.
        if own.size > self._per_address and not any(ipaddress.ip_address(host) in n for n in self._proxies):
            next(iter(own.idle)).drop("too_many")
        elif self._all.size > self._most:
            next(iter(self._all.idle)).drop("too_many")

    def note(self, connection: "HttpConnection", *, idle: bool) -> None:
        for group in (self._all, self._by_address[self._addresses[connection]]):
            group.idle.pop(connection, None)
            if idle:
                group.idle[connection] = None

    def leave(self, connection: "HttpConnection") -> None:
        self.note(connection, idle=False)
        address = self._addresses.pop(connection)
        self._all.size -= 1
        self._by_address[address].size -= 1
        if not self._by_address[address].size:
            del self._by_address[address]

    def __contains__(self, connection: "HttpConnection") -> bool:
        return connection in self._addresses


class HttpConnection(HttpToolsProtocol):
    """uvicorn's protocol, which by itself waits for ever for a request, and takes headers without end."""

    _timer: asyncio.TimerHandle | None = None
    _bytes = _body_bytes = 0

    def __init__(self, counted: HttpConnections, **options: Any) -> None:
        super().__init__(**options)
        self._counted = counted

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if not self.client:
            # It was reset before it was accepted.
            transport.abort()
            return
        self._allow(self._counted.request_seconds)
        self._counted.enter(self, self.client[0])

    def data_received(self, data: bytes) -> None:
        for first in range(0, len(data), _SLICE_BYTES):
            if self not in self._counted or self.transport.is_closing():
                return
            piece = data[first : first + _SLICE_BYTES]
            self._bytes += len(piece)
            super().data_received(piece)
            if self._bytes - self._body_bytes > _HEAD_BYTES or self._body_bytes > _BODY_BYTES:
                self.drop("too_large")

    def on_headers_complete(self) -> None:
        if len(self.pipeline) < _MOST_PIPELINED:
            super().on_headers_complete()
        else:
            self.drop("too_large")

    def on_body(self, body: bytes) -> None:
        self._body_bytes += len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._bytes = self._body_bytes = 0
        if self.cycle and not self.cycle.response_complete and not self.pipeline:
            self._expect(_ANSWER_SECONDS, idle=False)

    def resume_writing(self) -> None:
        """A large file on a slow link may take minutes, as long as it keeps moving."""
        super().resume_writing()
        if self.cycle and self.cycle.response_started and not self.cycle.response_complete:
            self._expect(_ANSWER_SECONDS, idle=False)

    def on_response_complete(self) -> None:
        # The time for the next request is also the time to read this answer.
        self._expect(self._counted.request_seconds, idle=True)
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._forget()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        super().connection_lost(exc)

    def drop(self, cause: str) -> None:
        if self in self._counted:
            DROPPED.labels(cause).inc()
            self._forget()
            self.transport.abort()

    def _expect(self, seconds: float, *, idle: bool) -> None:
        if self in self._counted:
            self._counted.note(self, idle=idle)
            self._allow(seconds)

    def _allow(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.loop.call_later(seconds, self.drop, "too_slow")

    def _forget(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self in self._counted:
            self._counted.leave(self)
