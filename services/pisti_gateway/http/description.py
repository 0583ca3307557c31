"""Serves the API's OpenAPI document, and has what routes declare for it."""

import gzip
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request, Response

from pisti_gateway.http.files import File, etag_of, send_file

DOCUMENT = Path(__file__).parents[1] / "openapi.json"
"""Written by `pisti_gateway.openapi`. Making it here would hold up every socket's plays."""

OPEN: dict[str, Any] = {"security": [{}, {"cookie": []}]}
"""The `openapi_extra` of a route that needs no cookie."""


def file_of(media_type: str) -> dict[str, Any]:
    """The arguments of a route that answers with a file to download."""
    answer = {
        "content": {media_type: {"schema": {"type": "string", "contentMediaType": media_type}}},
        "headers": {"Content-Disposition": {"description": "The file's name", "schema": {"type": "string"}}},
    }
    return {"response_class": Response, "responses": {200: answer}}


@cache
def _document() -> File:
    body = DOCUMENT.read_bytes()
    return File(body, {"gzip": gzip.compress(body, 4)}, "application/json", etag_of(body))


def routes() -> APIRouter:
    router = APIRouter(tags=["description"])

    @router.get(
        "/openapi.json", summary="Read this document", openapi_extra=OPEN, response_model=dict[str, Any]
    )
    async def openapi(request: Request) -> Response:
        return send_file(request, _document(), {"cache-control": "no-cache", "vary": "accept-encoding"})

    return router
