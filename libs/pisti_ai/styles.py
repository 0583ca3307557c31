"""What kinds of player Hard expects at the other seats, before it has seen them play."""

from functools import cache
from itertools import product

import numpy as np

from pisti_ai.fast.jit import Array
from pisti_ai.fast.model import EXPERT, STYLES

# By style: random, careless, forgetful, counter, expert.
OPPONENT = np.array([0.03, 0.25, 0.12, 0.35, 0.25])
PARTNER = np.array([0.01, 0.06, 0.08, 0.15, 0.70])
TEMPERATURE = np.array([1, 1, 0.15, 0.06, 0.22])
"""In points: how far a player strays from its style's best card. The expert covers unknown kinds too."""
OPPONENTS_ALIKE = 0.85
"""How often all opponents share one style, as computers of one level do."""


@cache
def line_ups(seats: int, partners: bool, own: int) -> tuple[Array, Array]:
    """Every way to give each seat a style, with `own` an expert, and the chance of each."""
    styles = np.array(list(product(*([EXPERT] if seat == own else range(STYLES) for seat in range(seats)))))
    partner = (own + 2) % seats if partners else own
    opponents = styles[:, [seat for seat in range(seats) if seat not in (own, partner)]]
    alike = (opponents == opponents[:, :1]).all(axis=1) * OPPONENT[opponents[:, 0]]
    chances = OPPONENTS_ALIKE * alike + (1 - OPPONENTS_ALIKE) * OPPONENT[opponents].prod(axis=1)
    chances *= PARTNER[styles[:, partner]]
    return styles, chances / chances.sum()
