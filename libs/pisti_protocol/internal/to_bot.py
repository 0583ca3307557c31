from typing import Literal

from pydantic import Field

from pisti_protocol.advice import Advice, AnswerAdvice, Judgement, JudgeName, Level
from pisti_protocol.base import Card, Id, Message
from pisti_protocol.from_browser import Seat
from pisti_protocol.internal.calls import Asked, Call, Nothing, Topic
from pisti_protocol.players import Step
from pisti_rules import DealRecord, Rules, SeatView


class ComputerTurn(Message):
    table: Id
    deal: Id
    level: Level
    step: Step | None = None
    """It goes before the level."""
    view: SeatView
    delay_ms: int
    steady: bool = False
    """The same position must always get the same move."""
    unattended: bool = False
    """No person is at the table, so the turn comes after work that someone waits for."""
    worker: Id | Literal["any"]
    """The table worker to answer."""


class ComputerTurns(Message):
    turns: list[ComputerTurn]


class Position(Asked):
    view: SeatView


class Advised(Message):
    cards: list[Advice]
    answer: AnswerAdvice | None = None


WantedFor = Literal["figure", "trend", "backlog"]
"""Most pressing first: a figure on someone's screen, the trend in My games, and what nobody has asked for."""


class JudgeSeats(Asked):
    """All that one review lacks. A busy worker takes all or none, since a part would answer nobody."""

    record: DealRecord
    seats: list[Seat] = Field(min_length=1, max_length=4)
    wanted_for: WantedFor
    by: JudgeName


class Judgements(Message):
    seats: list[Judgement]
    """Empty from a worker that has no time to spare for the backlog, which is no fault to alert anyone to."""


class TryDeck(Asked):
    """`level` plays the deck in the first seat, among computers of the level `others`, and is judged."""

    rules: Rules
    dealer: Seat
    deck: tuple[Card, ...]
    level: Level
    others: Level
    by: JudgeName


TURN = Topic("pisti.bot.turn", ComputerTurns)
TIMEOUT = Topic("pisti.bot.timeout", ComputerTurns)
ADVISE = Call("pisti.bot.hint", Position, Advised)
JUDGE = Call("pisti.bot.judge", JudgeSeats, Judgements, unique=True)
TRY_DECK = Call("pisti.bot.try", TryDeck, Judgement, unique=True)
PING = Call("pisti.bot.ping", Nothing, Nothing)
