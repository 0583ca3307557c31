"""What the other seats' errors gave a side, which is not its luck."""

from collections.abc import Mapping
from importlib.resources import files

import orjson

from pisti_protocol.http import StoredDeal
from pisti_protocol.ladder import strength_of
from pisti_protocol.training import shape_of

_USUAL = orjson.loads((files("pisti_protocol") / "points_lost.json").read_bytes())


def gifts(deal: StoredDeal, seat: int, lost: Mapping[int, float]) -> float:
    """`lost` is by seat, for people. Judging computers too would quadruple the cost of a solo game."""
    rules = deal.record.rules
    strength = strength_of(deal.options.level, deal.step)
    usual: float = _USUAL[shape_of(rules.seats, rules.partners, rules.bluff)][strength]
    # The sides' margins add up to nothing, so what one loses is shared among the others.
    return sum(
        lost.get(other, usual)
        * (-1 if rules.side_of(other) == rules.side_of(seat) else 1 / (rules.sides - 1))
        for other in range(rules.seats)
        if other != seat
    )
