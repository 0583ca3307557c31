"""The published OpenAPI document. `make lint` keeps it fresh, and test_access.py holds real answers to it."""

import json
import subprocess
import sys

import httpx
from fastapi import FastAPI
from openapi_spec_validator import validate

from pisti_gateway.http import description
from tests.described import OPERATIONS, PUBLISHED


def test_the_document_is_valid_and_names_each_operation_once():
    validate(PUBLISHED)
    assert len({operation["operationId"] for operation in OPERATIONS.values()}) == len(OPERATIONS)


async def test_it_is_served_compressed_and_not_sent_twice():
    site = FastAPI(openapi_url=None)
    site.include_router(description.routes(), prefix="/api")
    async with httpx.AsyncClient(transport=httpx.ASGITransport(site), base_url="http://site") as web:
        first = await web.get("/api/openapi.json")
        again = await web.get("/api/openapi.json", headers={"if-none-match": first.headers["etag"]})
    assert (first.json(), first.headers["content-encoding"], again.status_code) == (PUBLISHED, "gzip", 304)


def test_the_schema_command_prints_every_model_that_the_document_has():
    printed = json.loads(subprocess.check_output([sys.executable, "-m", "pisti_protocol.schema"]))
    published = {name.removesuffix("Input") for name in PUBLISHED["components"]["schemas"]}
    assert published - set(printed["$defs"]) == {"ClientMessage", "ServerMessage", "Nothing"}
    assert "description" in printed["$defs"]["Player"]["properties"]["id"]
