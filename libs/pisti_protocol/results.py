"""How a game ended. The result screen, the tally and the history are all drawn from this."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from pisti_protocol.base import Id, Message
from pisti_protocol.occasions import DailyDeck
from pisti_protocol.options import Options
from pisti_protocol.players import Computer, Player, Step

Ending = Literal["finished", "abandoned", "void"]
Outcome = Literal["won", "lost", "drawn", "abandoned", "uncounted", "void"]
_REAL_SHARE = 0.25


class SheetLine(Message):
    deal: Id
    points: list[int]


@dataclass(kw_only=True)
class Stint:
    """One person's or computer's time in one seat. A game's turns are numbered from 0, across its deals."""

    seat: int
    player: Player | None = None
    """Null for a computer, and in a history for someone who has deleted their name."""
    computer: Computer | None = None
    step: Step | None = None
    """Set for a regular of the ladder, as in a chair."""
    first: int = 0
    end: int = 0
    """The seat was theirs from turn `first` until just before turn `end`."""
    turns: int = 0
    """How many of those turns were this seat's."""
    stood_in: list[int] = field(default_factory=list)
    """The turns that a computer took for them."""
    pistis: int = 0
    """Those that they scored themselves."""
    left: bool = False
    """They left for good, or were replaced."""
    outcome: Outcome | None = None
    """Never null in a result. `uncounted` is a latecomer's who played less than half of the seat's turns,
    or someone's who went only after another had abandoned the game."""


class GameResult(Message):
    id: Id
    at: int
    ending: Ending
    """Played to its end, given up by every person, or closed by the operator."""
    options: Options
    sheet: list[SheetLine]
    totals: list[int]
    winner: int | None
    """The winning side; null for a draw, and for a game that was not finished.
    In a rated game, a side whose players have all gone comes last whatever its total."""
    rated: bool = False
    """It was settled at the first deal. Only a void game loses it."""
    stints: list[Stint]
    """One for each seat in order, then one for each newcomer."""
    daily: DailyDeck | None = None
    event: Id | None = None
    """The game was a round of it, and so is in nobody's totals."""
    offline: bool = False
    """It was played on a device, whose shuffle and computers the site cannot vouch for. So it is in no
    totals either, and earns no step of the ladder."""


def share_played(stints: Sequence[Stint], stint: Stint) -> float:
    """How many of its seat's turns the stint's holder took themselves, from 0 to 1."""
    in_seat = sum(other.turns for other in stints if other.seat == stint.seat)
    return (stint.turns - len(stint.stood_in)) / in_seat if in_seat else 0


def step_beaten(result: GameResult, stint: Stint) -> int:
    """The step of the ladder that its holder has earned by this game, or 0. A stand-in wins it for nobody."""
    earned = stint.outcome == "won" and not result.offline and share_played(result.stints, stint) > 0.5
    return max(other.step or 0 for other in result.stints) if earned and stint.player else 0


def is_spoilt(stints: Sequence[Stint]) -> bool:
    """Someone abandoned the game so early that others played a real share of their turns."""
    return any(s.outcome == "abandoned" and 1 - share_played(stints, s) >= _REAL_SHARE for s in stints)


def final_scores(stints: Sequence[Stint], totals: Sequence[int]) -> list[int]:
    """What orders a rated game's sides. What a computer scored for a side that had gone beats nobody."""
    stayed = {stint.seat % len(totals) for stint in stints if stint.outcome not in ("abandoned", "uncounted")}
    return [total if side in stayed else -1 for side, total in enumerate(totals)]
