"""The one way in to all three levels."""

from random import Random

from pisti_ai import easy, medium
from pisti_ai.validation import checked_position
from pisti_protocol.advice import Level
from pisti_rules import Move, SeatView


def choose(view: SeatView, level: Level, *, seed: int, effort: float = 1.0) -> Move:
    """The move that `level` makes; the same for the same seed.

    `effort`, above 0 and at most 1, scales Hard's thinking. Raises MalformedError for an impossible view.
    """
    if not 0 < effort <= 1:
        raise ValueError(f"effort must be above 0 and at most 1, not {effort}")
    position = checked_position(view)
    if level == "hard":
        # Here, so that the other levels start without Numba.
        from pisti_ai import hard

        return hard.play(position, seed, effort)
    return {"easy": easy.play, "medium": medium.play}[level](position, Random(seed))
