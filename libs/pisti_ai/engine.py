"""The engine protocol: a question is a seat's view as one line of JSON, and the answer names a card."""

import json

from pydantic import TypeAdapter, ValidationError

from pisti_ai.levels import choose
from pisti_protocol.advice import Level
from pisti_rules import MalformedError, SeatView

QUESTION = TypeAdapter(SeatView)


def answer(question: bytes, level: Level, seed: int) -> str:
    """One line of JSON: the card, or an error that says what is wrong with the question."""
    try:
        return json.dumps({"card": choose(QUESTION.validate_json(question, strict=True), level, seed=seed)})
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "question"
        return json.dumps({"error": f"{where}: {first['msg'].removeprefix('Value error, ')}"})
    except MalformedError as error:
        return json.dumps({"error": str(error)})
