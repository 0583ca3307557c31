"""`pisti puzzles`: generate a stock of puzzles."""

from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from pisti_cli.progress import progress_bar


def puzzles(
    file: Annotated[
        Path, typer.Argument(dir_okay=False, help="The club reads pisti_club/training/stock.jsonl.")
    ],
    count: Annotated[int, typer.Option(min=1, max=10_000)] = 240,
    seed: Annotated[int, typer.Option(help="Fixes the deals.")] = 1,
) -> None:
    """Write positions where one card is clearly best and the obvious one is not, the easier ones first."""
    from pisti_ai.puzzles import find_puzzles, in_order

    try:
        # Find out before the search, and keep an older stock until it is over.
        file.open("ab").close()
    except OSError as error:
        raise typer.BadParameter(f"cannot write {file}: {error.strerror}") from None
    stock = []
    with progress_bar("Puzzles", count) as advance:
        for puzzle in islice(find_puzzles(seed), count):
            stock.append(puzzle)
            advance()
    file.write_bytes(b"".join(puzzle.to_bytes() + b"\n" for puzzle in in_order(stock)))
