"""A request for a WebSocket, put to the ASGI application. If that accepts, it gets a `Wire`."""

import asyncio
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope
from uvicorn import Config
from uvicorn.server import ServerState
from websockets.datastructures import Headers
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from pisti_gateway.settings import FRAME_BYTES
from pisti_gateway.transport.wire import Wire
from pisti_runtime.logs import log

WIRE = "pisti.wire"
"""Its key in the scope. It is there once the socket is accepted."""


class Handshake(asyncio.Protocol):
    """What uvicorn is given as its WebSocket protocol."""

    _transport: asyncio.Transport
    _scope: Scope
    _response: Response | None = None

    def __init__(self, config: Config, server_state: ServerState, **_: object) -> None:
        self._app: ASGIApp = config.loaded_app
        self._server = server_state
        self._protocol = ServerProtocol(max_size=FRAME_BYTES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        """uvicorn passes the whole request at once, and a client must then wait for the answer."""
        if self._response:
            self._transport.abort()
            return
        self._protocol.receive_data(data)
        request = next(iter(self._protocol.events_received()), None)
        if not isinstance(request, Request):
            self._refuse(self._protocol.reject(HTTPStatus.BAD_REQUEST, ""))
            return
        self._response = self._protocol.accept(request)
        if self._response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._refuse(self._response)
            return
        self._scope = self._scope_of(request)
        # The parser keeps the request for as long as the socket is open.
        request.headers.clear()
        task = asyncio.create_task(self._ask_app())
        self._server.tasks.add(task)
        task.add_done_callback(self._server.tasks.discard)

    def _scope_of(self, request: Request) -> Scope:
        path, _, query = request.path.partition("?")
        peer = self._transport.get_extra_info("peername")
        return {
            "type": "websocket",
            "scheme": "ws",
            "client": peer and peer[:2],
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(k.lower().encode(), v.encode("latin-1")) for k, v in request.headers.raw_items()],
            "extensions": {"websocket.http.response": {}},
        }

    async def _ask_app(self) -> None:
        try:
            await self._app(self._scope, _connect, self._send)
        except Exception:
            log.exception("a request for a socket failed")
            self._transport.abort()

    async def _send(self, message: Message) -> None:
        assert self._response
        match message["type"]:
            case "websocket.accept":
                self._response.headers.update(_decoded(self._server.default_headers))
                self._answer(self._response)
                self._scope[WIRE] = Wire(
                    self._transport, self._protocol, cast(set[Any], self._server.connections)
                )
            case "websocket.close":
                self._refuse(self._protocol.reject(HTTPStatus.FORBIDDEN, ""))
            case "websocket.http.response.start":
                status = HTTPStatus(message["status"])
                self._response = Response(status, status.phrase, Headers(_decoded(message["headers"])))
            case "websocket.http.response.body":
                self._response.body += message["body"]
                if not message.get("more_body"):
                    self._refuse(self._response)

    def _refuse(self, response: Response) -> None:
        if not self._transport.is_closing():
            self._transport.write(response.serialize())
            self._transport.close()

    def _answer(self, response: Response) -> None:
        self._protocol.send_response(response)
        answer = b"".join(self._protocol.data_to_send())
        if not self._transport.is_closing():
            self._transport.write(answer)


async def _connect() -> Message:
    return {"type": "websocket.connect"}


def _decoded(headers: list[tuple[bytes, bytes]]) -> list[tuple[str, str]]:
    return [(name.decode("latin-1"), value.decode("latin-1")) for name, value in headers]
