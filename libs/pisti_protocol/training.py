"""Getting better: a deal's steps, a player's trend, and puzzles."""

from typing import Annotated

from pydantic import StringConstraints

from pisti_protocol.advice import Habit, JudgedPlay
from pisti_protocol.base import Card, Id, Message
from pisti_rules import DealRecord, PublicView, Rules, Step

PuzzleId = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}-[0-9]{1,2}$")]
USUAL_PUZZLES, MOST_PUZZLES = 5, 30
"""In one answer."""


def shape_of(seats: int, partners: bool, bluff: bool) -> str:
    """A table's key in `points_lost.json`."""
    return f"{seats}{'p' * partners}{'b' * bluff}"


class Steps(Message):
    closed: list[Card]
    """The cards that lay face down under the first pile."""
    buried: list[Card]
    bottom: Card | None
    steps: list[Step]
    """One for each ply."""


class TrendPoint(Message):
    deal: Id
    at: int
    seat: int
    lost: float
    """Points lost, scaled up to a whole deal if some plays did not count."""
    mean: float
    """Of this deal and up to 19 before it."""
    error: float
    """Half the width of the mean's 95% interval."""


class HabitCost(Message):
    habit: Habit
    points: float
    """Lost a deal, over the latest 20."""


class Trend(Message):
    """At one shape of table, since a mistake costs more at some than at others."""

    seats: int
    partners: bool
    bluff: bool
    points: list[TrendPoint]
    """Oldest first."""
    habits: list[HabitCost]
    """The costliest first."""


class Progress(Message):
    trends: list[Trend]
    """Over the player's latest 200 deals at each shape of table. The shape with the most comes first."""
    pending: int
    """How many of those deals have yet to be judged. Asking has them judged next."""


class Puzzle(Message):
    id: PuzzleId
    deal: Id | None
    """The deal in which the player made this mistake; null for a puzzle from the stock."""
    rules: Rules
    table: PublicView
    """Its `turn` is the solver's seat."""
    hand: list[Card]
    closed: list[Card]
    """The closed cards, if this seat has captured them."""
    play: JudgedPlay
    """Its `solutions` are right. Its `card` is the player's own mistake, or else the obvious card."""


class Puzzles(Message):
    puzzles: list[Puzzle]
    """The next few that are unsolved: own mistakes, then the stock, then those answered wrongly."""
    solved: int
    own: int
    """How many of the player's own mistakes are unsolved."""


class PuzzleAnswer(Message):
    card: Card


class PuzzleVerdict(Message):
    right: bool


class StockPuzzle(Message):
    """A line of the file that `pisti puzzles` writes."""

    id: PuzzleId
    record: DealRecord
    """Its plays end just before the position."""
    play: JudgedPlay
