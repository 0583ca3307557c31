"""What a packet's outcome is worth in a match: the chance of winning it, on the scale of points."""

import math

import numpy as np

from pisti_ai.fast.jit import Record, inner
from pisti_ai.fast.table import SEATS, margin, side_of
from pisti_rules import PLAYS_PER_DEAL

MATCH = np.dtype(
    [
        ("target", "f8"),  # 0 for a single deal
        ("totals", "f8", SEATS),  # by side
        ("deal_points", "f8"),
        ("scale", "f8"),  # points for a whole win, so that a small gain is worth about its own points
        ("slope", "f8"),  # what a point is then worth: less than 1 once the match is as good as decided
        ("bend", "f8"),  # in points: what it is worth, or costs, to stake a pişti at even odds
    ],
    align=True,
)
DEAL_POINTS = {False: 30, True: 42}
"""What all sides score together in a usual deal, without bluff and with it."""
_SPREAD_PER_POINT = 0.33
"""The logistic spread of a deal's margin, for each point that a usual deal has."""
POINTS_SHARE = 0.03
"""Points keep some worth, so that a match which is as good as decided is still played well."""
LEAST_SLOPE = 0.001


def winning_chance(
    own: float, rival: float, ply: int, sides: int, target: float, deal_points: float
) -> float:
    """From a side's total and its closest rival's, when so many cards of this deal have been played."""
    left, each = 1 - ply / PLAYS_PER_DEAL, deal_points / sides
    short = target - max(own, rival) - left * each
    # Falling short at all means another whole deal.
    deals = left + (max(1.0, short / each) if short > 0 else 0.0)
    spread = _SPREAD_PER_POINT * deal_points * math.sqrt(deals) + 0.1
    return (1 + math.tanh((own - rival) / spread / 2)) / 2


_winning_chance = inner(winning_chance)


@inner
def match_worth(match: Record, table: Record, seat: int, expected: float) -> float:
    """`expected` is the seat's margin at the end of this deal."""
    chance = _chance_at(match, table, seat, expected - margin(table, seat))
    return float(match.scale * chance + POINTS_SHARE * expected)


@inner
def set_scale(match: Record, table: Record) -> None:
    rise = _chance_at(match, table, table.turn, 2.0) - _chance_at(match, table, table.turn, -2.0)
    match.scale = 1 / max(rise / 4, LEAST_SLOPE)
    match.slope = match.scale * rise / 4 + POINTS_SHARE
    won, lost = (
        _chance_at(match, table, table.turn, table.pisti),
        _chance_at(match, table, table.turn, -table.pisti),
    )
    match.bend = match.scale * abs((won + lost) / 2 - _chance_at(match, table, table.turn, 0.0)) / match.slope


@inner
def _chance_at(match: Record, table: Record, seat: int, to_come: float) -> float:
    side, rival = side_of(table, seat), 0.0
    for other in range(table.sides):
        if other != side:
            rival = max(rival, match.totals[other] + table.points[other])
    own = match.totals[side] + table.points[side]
    return _winning_chance(
        own + to_come / 2, rival - to_come / 2, table.ply, table.sides, match.target, match.deal_points
    )
