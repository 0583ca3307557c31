"""How one game moves its players' ratings. 100 of rating is about one point a deal in partnership."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from pisti_protocol.results import GameResult, final_scores, is_spoilt

SPREAD = 700
"""The model's beta: how far one deal's luck hides skill. docs/playing.md says how it was chosen."""
_DRIFT = 2
"""Each game adds this much doubt, so that a rating can follow a player who improves."""
_POINTS_A_DEAL = 15
"""About what a match's winners score."""


class Strength(NamedTuple):
    mu: float = 1500
    sigma: float = 150


def rate(
    sides: Sequence[Sequence[Strength]], totals: Sequence[float], deals: int, spread: float = SPREAD
) -> list[list[Strength]]:
    """Luck evens out over a match's deals, so a match says more than one deal does."""
    # By default openskill holds back how fast its doubt shrinks, which in a game of luck is slow already.
    model = PlackettLuce(beta=spread / math.sqrt(max(deals, 1)), tau=_DRIFT, gamma=lambda *_: 1)
    teams = [[model.rating(*strength) for strength in side] for side in sides]
    ranks: list[float] = [sum(other > total for other in totals) for total in totals]
    return [[Strength(each.mu, each.sigma) for each in team] for team in model.rate(teams, ranks=ranks)]


def after(result: GameResult, before: Sequence[Strength]) -> list[Strength]:
    """By seat, for those who started the game."""
    count = result.options.deal_rules().sides
    sides = [before[side::count] for side in range(count)]
    as_played = rate(sides, final_scores(result.stints, result.totals), len(result.sheet))
    spoilt, strengths = is_spoilt(result.stints), []
    for seat, old in enumerate(before):
        place, side = divmod(seat, count)
        outcome = result.stints[seat].outcome
        if outcome == "abandoned":
            # As a loss of the whole game, or leaving a match early would be cheaper than losing it.
            last = [float(other != side) for other in range(count)]
            deals = max(len(result.sheet), math.ceil((result.options.target or 0) / _POINTS_A_DEAL))
            strengths.append(rate(sides, last, deals)[side][place])
        elif outcome == "uncounted" or (spoilt and as_played[side][place].mu < old.mu):
            strengths.append(old)
        else:
            strengths.append(as_played[side][place])
    return strengths
