"""`pisti engine`: a computer level on standard input and output."""

import sys
from random import Random
from typing import Annotated, Literal

import typer


def engine(
    level: Annotated[
        Literal["easy", "medium", "hard"], typer.Option(help="The level that answers.")
    ] = "hard",
    seed: Annotated[int | None, typer.Option(help="Makes the answers repeatable.")] = None,
) -> None:
    """Answer engine-protocol questions, one line of JSON each, until the input ends."""
    import pisti_ai
    from pisti_ai.engine import answer, questions

    if level == "hard":
        pisti_ai.warm_up()
    random = Random(seed)
    for question in questions(sys.stdin.buffer):
        print(answer(question, level, random.getrandbits(32)), flush=True)
