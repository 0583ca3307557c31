"""The language of what the gateway writes."""

import pytest
from starlette.requests import Request

from pisti_gateway.http.languages import language_of


@pytest.mark.parametrize(
    ("query", "accepted", "language"),
    [
        ("lang=TR).", "en", "tr"),
        ("lang=tr-TR", "", "tr"),
        ("lang=de", "de, tr-CY;q=0.3, *;q=0.5", "tr"),
        ("", "trv, en;q=0.1", "en"),
        ("", "de-AT, fr", "en"),
    ],
)
def test_a_tag_finds_the_nearest_language_that_has_a_catalogue(query, accepted, language):
    scope = {
        "type": "http",
        "query_string": query.encode(),
        "headers": [(b"accept-language", accepted.encode())],
    }
    assert language_of(Request(scope)) == language
