"""Hard's claims: which card it would lay face down, and how often it does."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pisti_ai.bluff import odds
from pisti_ai.bluff.opponents import balanced_lies, doubt_chance
from pisti_ai.fast.jit import Array
from pisti_ai.position import Position
from pisti_rules import Card

_LEANING_POINTS = 2.0
"""An expected gain of this much multiplies the odds of a lie by e."""
_LEAST_LIES = 0.005


class Claims(NamedTuple):
    points: Array
    """For each card, laid face down."""
    best: int
    lie_challenged: float
    """How likely a lie is to be challenged."""


def weigh_claims(position: Position, cards: Sequence[Card], believed: Array, challenged: Array) -> Claims:
    """From each card's points after either answer."""
    doubt, plain = doubt_chance(position), odds.plain_lie_chance(position, position.chances[-1])
    lie_challenged = plain + (1 - plain) * doubt
    doubts = [doubt if position.matches(card) else lie_challenged for card in cards]
    points = believed + doubts * (challenged - believed)
    return Claims(points, max(position.playable_among(cards), key=points.__getitem__), lie_challenged)


def claim_chance(position: Position, card: Card, gain: float) -> float:
    """A lie is told in balance, and more or less often by its gain over the best open card."""
    if position.matches(card):
        # A true claim scores no less than an open pişti, and covers the lies.
        return 1
    balanced = balanced_lies(odds.public_match_chance(position, position.chances[-1]))
    balanced = min(max(balanced, _LEAST_LIES), 0.9)
    leaning = math.log(balanced / (1 - balanced)) + gain / _LEANING_POINTS
    return (1 + math.tanh(leaning / 2)) / 2
