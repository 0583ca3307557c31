"""The one way in to all the computer players."""

import math
from random import Random

from pisti_ai import easy, medium
from pisti_ai.validation import checked_position
from pisti_protocol.ladder import STEPS
from pisti_rules import Move, SeatView

_MINDS = {
    "step4": (3, 0, 0.1),
    "step5": (8, 0.15, 0.3),
    "step6": (18, 0.3, 0.5),
    "step7": (34, 0.55, 0.7),
    "step8": (90, 0.85, 0.9),
    "network": (math.inf, 1, 1),
}
"""As a `learner.Mind`. The last is Hard without its search."""
PLAYERS = (*STEPS, "network")


def choose(view: SeatView, player: str, *, seed: int, effort: float = 1.0) -> Move:
    """The move that one of PLAYERS makes; the same for the same seed.

    `effort`, above 0 and at most 1, scales Hard's search. Raises MalformedError for an impossible view.
    """
    if not 0 < effort <= 1:
        raise ValueError(f"effort must be above 0 and at most 1, not {effort}")
    position = checked_position(view)
    # The imports are here so that Easy and Medium start without NumPy.
    if player == "hard":
        from pisti_ai import hard

        return hard.play(position, seed, effort)
    if player in _MINDS:
        from pisti_ai import learner

        return learner.play(position, learner.Mind(*_MINDS[player]), Random(seed))
    if player == "step2":
        # It has learned to fear a pişti, and thinks only at an empty table or a lone card.
        player = "medium" if position.pile_size <= 1 else "easy"
    return {"easy": easy.play, "medium": medium.play}[player](position, Random(seed))
