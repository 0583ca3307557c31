"""The tours name buttons in English, and the catalogues say what that is in another language."""

import json
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any


def flat(section: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in section.items():
        if isinstance(value, dict):
            yield from flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def texts(language: str) -> dict[str, str]:
    return dict(flat(json.loads((files("pisti_texts") / f"catalogues/{language}.json").read_bytes())))


def said_in(language: str, english: str, **arguments: str) -> re.Pattern[str]:
    """Matches any translation of that text. A figure or a person's name stays."""
    keys = [key for key, text in texts("en").items() if text == english]
    ways = {texts(language)[key] for key in keys} or {english}
    patterns = (r"\s".join(map(re.escape, way.format(**arguments).split())) for way in ways)
    return re.compile("|".join(f"^{pattern}$" for pattern in patterns))
