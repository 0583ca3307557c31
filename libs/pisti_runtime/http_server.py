"""uvicorn inside a service that keeps the signals and the event loop for itself."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import uvicorn
from starlette.types import ASGIApp


class CannotListenError(Exception):
    pass


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.listening = asyncio.Event()
        self.stopping = asyncio.Event()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def main_loop(self) -> None:
        # uvicorn's own loop wakes ten times a second, which is most of an idle site's CPU.
        self.server_state.default_headers = self.config.encoded_headers
        self.listening.set()
        await self.stopping.wait()


@asynccontextmanager
async def serve_http(
    app: ASGIApp, host: str, port: int, variables: str, **options: Any
) -> AsyncIterator[None]:
    """`variables` is how the settings of this host and port begin."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        raise CannotListenError(f"{error.strerror}: change {variables}HOST or {variables}PORT.") from None
    config = uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=2,
        **options,
    )
    server = _Server(config)
    serving = asyncio.create_task(server.serve([listener]))
    await server.listening.wait()
    try:
        yield
    finally:
        server.stopping.set()
        await serving
