"""Holds real requests and answers to the published OpenAPI document."""

import json

from jsonschema import Draft202012Validator

from pisti_gateway.http.description import DOCUMENT

PUBLISHED = json.loads(DOCUMENT.read_bytes())
OPERATIONS = {
    f"{method.upper()} {path.removeprefix('/api')}": operation
    for path, operations in PUBLISHED["paths"].items()
    for method, operation in operations.items()
}


def _closed(schema):
    """Readers ignore unknown fields, but the site itself must send none."""
    return {"additionalProperties": False} | schema if "properties" in schema else schema


_SCHEMAS = PUBLISHED["components"]["schemas"]
_EXACT = {name: _closed(schema) for name, schema in _SCHEMAS.items()}


def _check(value, schema, schemas):
    Draft202012Validator(schema | {"components": {"schemas": schemas}}).validate(value)


def check_request(route, body):
    described = OPERATIONS[route].get("requestBody", {})
    if body is None:
        assert not described.get("required"), route
    else:
        _check(body, described["content"]["application/json"]["schema"], _EXACT)


def check_answer(route, response):
    responses = OPERATIONS[route]["responses"]
    described = responses.get(str(response.status_code), responses["default"])
    if "$ref" in described:
        described = PUBLISHED["components"]["responses"][described["$ref"].rpartition("/")[2]]
    media_type = response.headers["content-type"].partition(";")[0]
    assert media_type in described["content"], route
    assert [name for name in described.get("headers", {}) if name not in response.headers] == [], route
    if media_type == "application/json":
        _check(response.json(), described["content"][media_type]["schema"], _EXACT)


def check_frame(kind, message):
    _check(message, _SCHEMAS[kind], _EXACT if kind == "ServerMessage" else _SCHEMAS)
