"""Refusals as HTTP responses, and invalid input as refusals."""

from collections.abc import Mapping, Sequence
from typing import Any

from starlette.responses import Response

from pisti_protocol.errors import ErrorCode, Refusal
from pisti_protocol.to_browser import Error

_STATUS: dict[ErrorCode, int] = {
    "no_session": 401,
    "wrong_origin": 403,
    "banned": 403,
    "wrong_password": 401,
    "not_moderator": 403,
    "protected": 403,
    "not_friends": 403,
    "people_only": 403,
    "name_taken": 409,
    "has_account": 409,
    "no_player": 404,
    "no_line": 404,
    "wrong_code": 404,
    "no_deal": 404,
    "no_game": 404,
    "no_event": 404,
    "not_organiser": 403,
    "no_group": 404,
    "not_keeper": 403,
    "removed": 403,
    "no_puzzle": 404,
    "deck_sealed": 403,
    "no_table": 404,
    "too_fast": 429,
    "too_many_players": 429,
    "unavailable": 503,
}


def malformed(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    first = errors[0]
    place = ".".join(map(str, first["loc"]))
    return Refusal("malformed", f"{place}: {first['msg']}"[:300] if place else first["msg"][:300])


def response_for(refusal: Refusal, status: int | None = None) -> Response:
    body = Error.of(refusal).to_bytes()
    return Response(body, status or _STATUS.get(refusal.code, 400), media_type="application/json")
