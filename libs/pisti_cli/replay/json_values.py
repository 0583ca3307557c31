"""The JSON values in a text, one a line or pretty-printed, each with the line that it starts on."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from pisti_rules import MalformedError

# Reading starts afresh at a brace in the first column, so one broken record does not spoil the next.
FRESH_START = re.compile(r"(?<=\n)(?=\ufeff?\{)")
# Joined files keep their byte-order marks, and a list of records has brackets and commas.
BETWEEN_VALUES = re.compile(r"[\s\ufeff,\[\]]*")


def json_values(text: str) -> Iterator[tuple[int, object]]:
    """Where the text is not JSON, the value is a `MalformedError` that says why."""
    decoder, line = json.JSONDecoder(object_pairs_hook=_without_repeated_keys), 1
    for piece in FRESH_START.split(text):
        first_line, counted, position = line, 0, 0
        while (start := _next_value(piece, position)) < len(piece):
            line, counted = line + piece.count("\n", counted, start), start
            try:
                value, position = decoder.raw_decode(piece, start)
            except (ValueError, RecursionError) as error:
                value, position = MalformedError(_cause(error, first_line)), len(piece)
            yield line, value
        line += piece.count("\n", counted)


def _next_value(piece: str, position: int) -> int:
    gap = BETWEEN_VALUES.match(piece, position)
    assert gap is not None
    return gap.end()


def _without_repeated_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise MalformedError(f"the key {key[:40]!r} appears twice")
    return fields


def _cause(error: Exception, first_line: int) -> str:
    match error:
        case MalformedError():
            return str(error)
        case RecursionError():
            return "nested too deeply to be a record"
        case json.JSONDecodeError() if not error.doc[error.pos :].strip():
            return "the record is cut short"
        case json.JSONDecodeError():
            place = f"line {first_line + error.lineno - 1}, column {error.colno}"
            return f"not valid JSON: {error.msg.removesuffix(' at')} at {place}"
    return "a number is too long"
