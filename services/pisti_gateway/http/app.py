"""The page and the API as one ASGI application."""

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pisti_gateway.http.guard import Guard
from pisti_gateway.http.page import Page
from pisti_gateway.refusals import malformed, response_for
from pisti_gateway.settings import FRAME_BYTES
from pisti_protocol.errors import Refusal
from pisti_runtime.metrics import REFUSALS

SECURITY_HEADERS = [("x-content-type-options", "nosniff"), ("referrer-policy", "same-origin")]
_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    b"frame-ancestors 'none'"
)
# A worker goes by the policy of its own script, and this one runs Python as WebAssembly.
_PYTHON_WORKER, _PYTHON_POLICY = "/assets/python-worker-", b"; script-src 'self' 'wasm-unsafe-eval'"
# Long answers that hold no key or code, which the length of a compressed one could give away.
_COMPRESSED = ("/api/me/games", "/api/me/progress", "/api/me/friends", "/api/players/", "/api/deals/")


def create_app(guard: Guard, api: list[APIRouter], page: Page) -> ASGIApp:
    site = FastAPI(openapi_url=None, max_body_size=FRAME_BYTES)
    site.state.guard = guard
    for router in api:
        site.include_router(router, prefix="/api")
    site.add_route("/{path:path}", page.serve)

    @site.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> Response:
        REFUSALS.labels(refusal.code).inc()
        return response_for(refusal)

    @site.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return await refused(request, malformed(error.errors()))

    @site.exception_handler(HTTPException)
    async def unfit(_: Request, error: HTTPException) -> Response:
        return response_for(Refusal("malformed", error.detail), error.status_code)

    compressed = GZipMiddleware(site, minimum_size=2048, compresslevel=4)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = _POLICY + _PYTHON_POLICY * path.startswith(_PYTHON_WORKER)
                message["headers"] = [*message["headers"], (b"content-security-policy", policy)]
            await send(message)

        await (compressed if path.startswith(_COMPRESSED) else site)(scope, receive, send_with_policy)

    return app
