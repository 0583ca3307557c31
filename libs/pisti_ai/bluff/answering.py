"""Hard's answer to a claim. It leans towards the better answer, and mixes so that no liar can count on it."""

from typing import NamedTuple

from pisti_ai.bluff.opponents import lie_chance
from pisti_ai.fast.match import DEAL_POINTS, LEAST_SLOPE, POINTS_SHARE, winning_chance
from pisti_ai.position import Position
from pisti_rules import card_points

_CAPTURE_WORTH = 1.0
"""In points, beyond the lone card's own: two cards, and having the next seat lead to an empty table."""
_LEANING = 2
"""The odds of a challenge grow as this power of the odds of a lie."""
_TRUST = 0.17
"""It scales those odds, so that an honest player is challenged no more often than in balance."""


class Doubt(NamedTuple):
    lie_chance: float
    if_believed: float
    """The points that this claim should add to the seat's margin. In a match only differences count."""
    if_challenged: float
    challenge_chance: float


def weigh_answers(position: Position) -> Doubt:
    view, stake, lie, claimer = position.view, position.stake, lie_chance(position), position.chances[-1].seat
    capture = card_points(position.pile[0]) + _CAPTURE_WORTH
    believed = _worth(position, claimer, stake + capture)
    doubled, caught = _worth(position, claimer, 2 * stake + capture), _worth(position, view.seat, 2 * stake)
    # At this rate a lie gains its teller nothing. What a rival gains counts against the mean of all rivals.
    balanced = (stake + capture) / (stake + capture + 2 * stake / (view.rules.sides - 1))
    for_it, against = lie * (caught - believed), (1 - lie) * (believed - doubled)
    challenge, believe = _TRUST * balanced * for_it**_LEANING, (1 - balanced) * against**_LEANING
    return Doubt(lie, believed, lie * caught + (1 - lie) * doubled, challenge / (challenge + believe))


def _worth(position: Position, seat: int, points: float) -> float:
    """To the thinker, of so many points for that seat."""
    view, rules = position.view, position.view.rules
    own, scorer = rules.side_of(view.seat), rules.side_of(seat)
    gain = points if scorer == own else -points / (rules.sides - 1)
    if not view.match:
        return gain
    totals: list[float] = [
        before + now for before, now in zip(view.match.totals, position.points, strict=True)
    ]
    totals[scorer] += points
    own_total = totals.pop(own)
    chance = winning_chance(
        own_total, max(totals), len(view.plays), rules.sides, view.match.target, DEAL_POINTS[True]
    )
    return chance / LEAST_SLOPE + POINTS_SHARE * gain
