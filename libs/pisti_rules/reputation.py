"""How a seat has bluffed and doubted. All of it is public, since a finished deal shows every card."""

from collections.abc import Container
from dataclasses import asdict, dataclass

from pisti_rules.moves import BELIEVE, CHALLENGE, card_of, is_claim
from pisti_rules.record import DealRecord
from pisti_rules.steps import positions

_KEPT_PER_DEAL = 0.85
"""People change their ways, so older deals count for less."""


@dataclass(frozen=True, slots=True)
class Reputation:
    """How often, in earlier deals, the seat did each thing when it had the choice."""

    lied: float = 0
    passed: float = 0
    """It could have lied, and played face up."""
    hid: float = 0
    """It laid a true pişti face down."""
    showed: float = 0
    challenged: float = 0
    believed: float = 0

    def after(self, record: DealRecord, seat: int, uncounted: Container[int] = ()) -> "Reputation":
        """`uncounted` are the plies at which a computer chose for the person, or gave them a hint."""
        counts = {key: _KEPT_PER_DEAL * count for key, count in asdict(self).items()}
        for deal, move in positions(record):
            if deal.turn != seat or not deal.stake or deal.ply in uncounted:
                continue
            if move in (BELIEVE, CHALLENGE):
                counts["challenged" if move == CHALLENGE else "believed"] += 1
            elif card_of(move)[0] == deal.pile[0][0]:
                counts["hid" if is_claim(move) else "showed"] += 1
            else:
                counts["lied" if is_claim(move) else "passed"] += 1
        return Reputation(**{key: round(count, 2) for key, count in counts.items()})
