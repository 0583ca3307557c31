"""The language of what the gateway writes into the page. The page's script chooses its own."""

import re
from typing import Literal

from starlette.requests import Request

Language = Literal["en", "tr"]

_LANGUAGES: dict[str, Language] = {"en": "en", "tr": "tr"}
_WISH = re.compile(r"\s*(en|tr)(?:-[\w-]+)?\s*(?:;\s*q=([01](?:\.\d{0,3})?)\s*)?")


def language_of(request: Request) -> Language:
    """`?lang=`, or else the best of Accept-Language, or else English."""
    if named := _LANGUAGES.get(request.query_params.get("lang", "")[:2].lower()):
        return named
    wishes = map(_WISH.fullmatch, request.headers.get("accept-language", "").lower().split(",", 32))
    weighed = [(wish[1], float(wish[2] or 1)) for wish in wishes if wish]
    # English comes first among the refused, and `max` takes the first of equals.
    return _LANGUAGES[max([("en", 0.0), *weighed], key=lambda wish: wish[1])[0]]
