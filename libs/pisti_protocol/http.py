"""The bodies of the HTTP API."""

from typing import Literal

from pisti_protocol.advice import Level
from pisti_protocol.base import Id, Key, Message
from pisti_protocol.options import ChairKind, Options
from pisti_protocol.views import Player
from pisti_rules import DealRecord, SideScore

Opposition = Level | Literal["people"]
Outcome = Literal["won", "lost", "drawn"]


class NewName(Message):
    name: str


class TypedCode(Message):
    code: str
    """As the player typed it: case, spaces and dashes do not matter."""


class Admission(Message):
    table: Id
    key: Key


class TransferCode(Message):
    code: str
    minutes: int


class RecordedSeat(Message):
    kind: ChairKind
    player: Player | None
    """Null for a computer, and for a person who deleted their name."""


class StoredDeal(Message):
    id: Id
    at: int
    options: Options
    seats: list[RecordedSeat]
    sides: list[SideScore]
    record: DealRecord
    stood_in: list[int]
    """The plies at which a computer played for a person."""


class PastGame(Message):
    id: Id
    at: int
    options: Options
    seat: int
    opposition: Opposition
    """The computers' level if every opponent was a computer."""
    outcome: Outcome
    totals: list[int]
    pistis: int
    """Those that this player scored."""
    deals: list[Id]


class Totals(Message):
    opposition: Opposition
    games: int
    wins: int
    pistis: int


class History(Message):
    games: list[PastGame]
    """Newest first."""
    totals: list[Totals]
    keep_days: float
    """Records are kept for so long, or until they fill `keep_megabytes`."""
    keep_megabytes: float
