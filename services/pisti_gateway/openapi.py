"""Prints the OpenAPI document of the gateway's routes. `npm --prefix web run types` saves it."""

# ruff: noqa: E402
from pisti_protocol.schema import describe_fields

describe_fields()

import json
import re
from collections.abc import Iterator
from importlib.metadata import version
from types import SimpleNamespace
from typing import Annotated, Any

from fastapi import APIRouter, Body, FastAPI

from pisti_gateway.http.api import api
from pisti_gateway.settings import FRAME_BYTES
from pisti_protocol.from_browser import ClientMessage
from pisti_protocol.to_browser import ServerMessage

_ABOUT = (
    "The HTTP API of a Pişti site. Games are played on the WebSocket at `/ws`, opened with the cookie: "
    "each text frame to it is a `ClientMessage`, and each from it a `ServerMessage`. "
    "Ignore fields and message types that you do not know."
)
_COOKIE = {
    "type": "apiKey",
    "in": "cookie",
    "name": "pisti",
    "description": "Set by `POST /api/session`, and anew by each request that answers with a `Player`.",
}
_RESPONSES = {
    "Refusal": {
        "description": "A refusal, with a 4xx status, or 503 for `unavailable`",
        "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}},
    },
    "TooLarge": {
        "description": f"The body is over {FRAME_BYTES} bytes",
        "content": {"text/plain": {"schema": {"type": "string"}}},
    },
}


def _routers() -> list[APIRouter]:
    """Nothing is called, so the routes are made without their services."""
    absent: Any = None
    holder: Any = SimpleNamespace(players=None, sanctions=None, become=None, contact=None, secret=None)
    return api(absent, absent, holder, absent, holder)


def _generated() -> dict[str, Any]:
    site = FastAPI(
        title="Pişti",
        version=version("pisti"),
        description=_ABOUT,
        generate_unique_id_function=lambda route: route.name,
        responses={"default": {}},
    )
    for router in _routers():
        site.include_router(router, prefix="/api")

    # OpenAPI has no sockets. This brings their messages in among the schemas.
    @site.post("/ws", response_model=ServerMessage)
    def socket(message: Annotated[ClientMessage, Body()]) -> None: ...

    # A model that goes both ways has two schemas, since a request may leave out what has a default.
    text = re.sub(r'(?<=\w)-(Output|(Input))"', r'\2"', json.dumps(site.openapi()))
    document: dict[str, Any] = json.loads(text)
    return document


def _move_socket_to_schemas(document: dict[str, Any]) -> None:
    socket, schemas = document["paths"].pop("/ws")["post"], document["components"]["schemas"]
    for name, frame in (
        ("ClientMessage", socket["requestBody"]),
        ("ServerMessage", socket["responses"]["200"]),
    ):
        union = schemas[name] = frame["content"]["application/json"]["schema"] | {"title": name}
        # The type has a default only for Python's sake.
        for reference in union["oneOf"]:
            message = schemas[reference["$ref"].rpartition("/")[2]]
            message["required"] = list(dict.fromkeys(["type", *message.get("required", [])]))


def _operations(document: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for path in document["paths"].values():
        yield from path.values()


def describe() -> dict[str, Any]:
    document = _generated()
    _move_socket_to_schemas(document)
    for operation in _operations(document):
        operation["responses"]["default"] = {"$ref": "#/components/responses/Refusal"}
        if "requestBody" in operation:
            operation["responses"]["413"] = {"$ref": "#/components/responses/TooLarge"}
    for schema in document["components"]["schemas"].values():
        for field in schema.get("properties", {}).values():
            field.pop("title", None)
    document["components"] |= {"responses": _RESPONSES, "securitySchemes": {"cookie": _COOKIE}}
    return document | {"security": [{"cookie": []}]}


if __name__ == "__main__":
    print(json.dumps(describe(), indent=2))
