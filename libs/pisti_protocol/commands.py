"""Messages between the services. Any of them may arrive twice, late or never."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from pisti_protocol.advice import Advice, Level
from pisti_protocol.base import Card, Id, Key, Message
from pisti_protocol.from_browser import AskHint, Play, Room, Say, Seat, SeatRequest, TableAction
from pisti_protocol.news import TableChanged
from pisti_protocol.options import Setup
from pisti_protocol.to_browser import ChatLine
from pisti_protocol.views import Player
from pisti_rules import DealRecord, SeatView

PARTITIONS = 16
"""Part of every table's Redis key, so it can never change."""


def partition_of(table: Id) -> int:
    return int(table[0], 16) % PARTITIONS


class Nothing(Message):
    pass


class AboutPlayer(Message):
    player: Id


class AboutTable(Message):
    table: Id


class AboutDeal(Message):
    deal: Id


# To the table service


class Stamp(Message):
    """The order in which one socket sent its actions."""

    socket: Id
    number: int


class Act(Message):
    player: Id
    stamp: Stamp
    action: Annotated[TableAction, Field(discriminator="type")]


@dataclass(slots=True)
class PlayCard:
    player: Id
    socket: Id
    play: Play


class PlayCards(Message):
    gateway: Id
    plays: list[PlayCard]


class GiveHint(Message):
    player: Id
    ask: AskHint


class Look(Message):
    table: Id
    viewer: Player | None = None


class Opening(Message):
    setup: Setup | None = None
    """None leaves the host to choose."""
    guided: bool = False


class SeatPlayer(Message):
    table: Id
    player: Player
    ticket: Id
    """Names this request, and then the occupancy that it starts."""
    asked: int | None = None
    chair: Seat | None = None
    """None for any free chair."""
    key: Key | None = None
    by_play_now: bool = False
    opening: Opening | None = None
    """How to open the table if it does not exist yet."""


class Vacate(Message):
    table: Id
    player: Id
    occupancy: Id
    unname: bool = False
    """The player has deleted their name, so a running game may not go on showing it."""


class Pulse(Message):
    gateway: Id
    number: int
    partitions: dict[Annotated[int, Field(ge=0, lt=PARTITIONS)], dict[Id, str]]
    """For each watched table, the ids of its seated players who watch it here, joined by commas."""
    plays: list[PlayCard] = []
    """Plays whose update is overdue. Either these get through, or the pulses fail and the clocks stop."""


class Versions(Message):
    tables: dict[str, int]
    """0 for a table that does not exist."""


class BotPlay(Message):
    table: Id
    deal: Id
    ply: int
    card: Card


# To the bot service


class ComputerTurn(Message):
    table: Id
    deal: Id
    level: Level
    view: SeatView
    delay_ms: int
    worker: Id | Literal["any"]
    """The table worker to answer."""


class Position(Message):
    view: SeatView


class Advised(Message):
    cards: list[Advice]


class ReviewPlays(Message):
    record: DealRecord
    seat: Seat


# To the lobby service


class FindSeat(Message):
    player: Player
    ticket: Id
    asked: int | None = None
    """When the gateway got the request, in milliseconds since 1970."""
    request: Annotated[SeatRequest, Field(discriminator="type")]


class ReviewDeal(Message):
    deal: Id
    seat: Seat


SanctionKind = Literal["mute", "ban"]


class Sanction(Message):
    kind: SanctionKind
    target: str
    """A player's id, an IPv4 address or an IPv6 /64 network."""
    seconds: float
    """How long it lasts from now. 0 lifts it."""


class Sanctions(Message):
    active: list[Sanction]


class ListTables(Message):
    cursor: int = 0


class TableList(Message):
    tables: list[TableChanged]
    cursor: int
    """Where to go on; 0 at the end."""


# To the chat service


class PostLine(Message):
    player: Player
    address: str
    say: Say


class AboutRoom(Message):
    room: Room


class LoggedLine(Message):
    format: Literal[1] = 1
    line: ChatLine
    address: str
    """For operators only."""


class ChatLog(Message):
    lines: list[LoggedLine]


# To every gateway


class SeatsChanged(Message):
    players: list[Id]
