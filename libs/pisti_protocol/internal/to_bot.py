from typing import Literal

from pisti_protocol.advice import Advice, AnswerAdvice, Judgement, Level
from pisti_protocol.base import Id, Message
from pisti_protocol.from_browser import Seat
from pisti_protocol.internal.calls import Asked, Call, Nothing, Topic
from pisti_rules import DealRecord, SeatView


class ComputerTurn(Message):
    table: Id
    deal: Id
    level: Level
    view: SeatView
    delay_ms: int
    steady: bool = False
    """The same position must always get the same move."""
    unattended: bool = False
    """No person is at the table, so the turn comes after work that someone waits for."""
    worker: Id | Literal["any"]
    """The table worker to answer."""


class Position(Asked):
    view: SeatView


class Advised(Message):
    cards: list[Advice]
    answer: AnswerAdvice | None = None


class ReviewPlays(Asked):
    record: DealRecord
    seat: Seat
    can_wait: bool = False
    """Nobody has asked for it, so a worker that has other work refuses."""


TURN = Topic("pisti.bot.turn", ComputerTurn)
TIMEOUT = Topic("pisti.bot.timeout", ComputerTurn)
ADVISE = Call("pisti.bot.hint", Position, Advised)
REVIEW = Call("pisti.bot.review", ReviewPlays, Judgement, unique=True)
PING = Call("pisti.bot.ping", Nothing, Nothing)
