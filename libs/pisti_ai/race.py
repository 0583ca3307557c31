"""Searches the cards in rounds, for as long as that is likely to gain more than its time is worth."""

import math
from typing import NamedTuple

from pisti_ai.estimates import Estimates
from pisti_ai.manners import BLUNDER_ERRORS, BLUNDER_POINTS, looks_like_blunder
from pisti_ai.position import Position
from pisti_rules import PACKET

LEAST_BATCHES, MOST_BATCHES = 8, 384
_PLANS = (8, 32, 128)
"""In batches. A short search seldom changes a choice where a long one may, so each is considered."""
_BLUNDER_DOUBT = 0.03
"""Where the network favours an apparent blunder, it is wrong more often than it thinks."""
# What searching takes, in ms on a usual core: to begin, for a round, and for one play in a batch.
_TO_BEGIN, _A_ROUND, _A_PLAY = 0.4, 0.1, 0.005


class Care(NamedTuple):
    price: float
    """The points that a millisecond must be expected to gain."""
    accuracy: float = 0
    """The points that it is worth to take 1 off the variance of a card's figure."""


def race(position: Position, estimates: Estimates, care: Care) -> int:
    """The face-up move to make."""
    cards, seats = estimates.cards, position.view.rules.seats
    allowed = position.playable_among(cards)
    odd = [looks_like_blunder(position, card) for card in cards]
    if odd[favourite := max(allowed, key=estimates.points.__getitem__)]:
        estimates.distrust(favourite, _BLUNDER_DOUBT)
    # The last card of a hand needs no thought.
    plays = max(1, (PACKET - 1) * seats - position.view.ply % (PACKET * seats))
    while True:
        points = _handicapped(estimates, allowed, odd)
        leader = max(allowed, key=points.__getitem__)
        doubts, noises = estimates.doubts_against(leader).tolist(), estimates.noises.tolist()
        overhead = _A_ROUND + _TO_BEGIN * (not estimates.batches)
        rivals = [
            move
            for move in range(len(cards))
            if move != leader
            and any(
                _gain(
                    points[leader] - points[move] if move in allowed else math.inf,
                    doubts[move],
                    (noises[leader] + noises[move]) / batches,
                    care,
                )
                > care.price * (overhead + 2 * batches * plays * _A_PLAY)
                for batches in _PLANS
            )
        ]
        if not rivals or estimates.batches >= MOST_BATCHES:
            return leader
        estimates.search([leader, *rivals], max(LEAST_BATCHES, estimates.batches // 2))


def _handicapped(estimates: Estimates, allowed: list[int], odd: list[bool]) -> list[float]:
    """The points, less the lead that an apparent blunder needs over the best other card."""
    points: list[float] = estimates.points.tolist()
    natural = [move for move in allowed if not odd[move]]
    if natural and any(odd):
        doubts = estimates.doubts_against(max(natural, key=points.__getitem__))
        for move in allowed:
            points[move] -= odd[move] * max(BLUNDER_POINTS, BLUNDER_ERRORS * math.sqrt(doubts[move]))
    return points


def _gain(gap: float, doubt: float, noise: float, care: Care) -> float:
    """What a search with this noise is expected to gain, by changing the choice or by sharpening a figure."""
    shift = doubt / math.sqrt(doubt + noise) + 1e-9
    z = min(gap / shift, 8)
    overturned = math.exp(-z * z / 2) / math.sqrt(2 * math.pi) - z * math.erfc(z / math.sqrt(2)) / 2
    return shift * overturned + care.accuracy * shift * shift
