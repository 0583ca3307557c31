"""The language of what the gateway writes into the page. The page's script chooses its own."""

import re

from starlette.requests import Request

from pisti_texts import DEFAULT_LANGUAGE, LANGUAGES

_LONGEST_FIRST = sorted(LANGUAGES, key=len, reverse=True)
_WISH = re.compile(r"\s*([a-z]+(?:-[\w-]+)?)\s*(?:;\s*q=([01](?:\.\d{0,3})?)\s*)?")


def language_of(request: Request) -> str:
    """`?lang=`, or else the best of Accept-Language, or else English."""
    # A message's punctuation may have stuck to the link.
    named = request.query_params.get("lang", "").lower()
    for language in _LONGEST_FIRST:
        if named.startswith(language.lower()):
            return language
    wishes = map(_WISH.fullmatch, request.headers.get("accept-language", "").lower().split(",", 32))
    weighed = [(near, float(wish[2] or 1)) for wish in wishes if wish and (near := _nearest(wish[1]))]
    # English comes first among the refused, and `max` takes the first of equals.
    return max([(DEFAULT_LANGUAGE, 0.0), *weighed], key=lambda wish: wish[1])[0]


def _nearest(tag: str) -> str | None:
    """`pt-br` finds `pt-BR`, or else `pt`, or else `pt-PT`."""
    within = (each for each in _LONGEST_FIRST if f"{tag}-".startswith(f"{each.lower()}-"))
    related = (each for each in LANGUAGES if each.split("-")[0] == tag.split("-")[0])
    return next(within, None) or next(related, None)
