"""What tables tell the lobby. It is stored in outboxes and archives, so it carries a format version."""

from typing import Annotated, Literal

from pydantic import Field

from pisti_protocol.base import Id, Message
from pisti_protocol.options import Options
from pisti_protocol.views import ChairView, Invite, Phase, Player
from pisti_rules import DealRecord


class Tenancy(Message):
    player: Id
    occupancy: Id
    since: int
    """When the seat was asked for. Of two seats, a player keeps the one that they asked for last."""
    granted: int = 0
    """If copies of one request were granted two seats, the player keeps the first."""
    left: bool


class TableChanged(Message):
    type: Literal["table_changed"] = "table_changed"
    format: Literal[1] = 1
    table: Id
    version: int
    phase: Phase
    options: Options
    chairs: list[ChairView]
    tenancies: list[Tenancy]
    invite: Invite | None
    wants: int
    """How many more people "Play now" may bring; 0 if this table is not for it."""
    opened: int
    guided: bool


class TableClosed(Message):
    type: Literal["table_closed"] = "table_closed"
    format: Literal[1] = 1
    table: Id


class Participant(Message):
    player: Id
    since: int
    """When they sat down. Whoever deleted their history after that is not named."""


class DealEnded(Message):
    type: Literal["deal_ended"] = "deal_ended"
    format: Literal[1] = 1
    id: Id
    at: int
    options: Options
    seats: list[Participant | None]
    """None for a computer."""
    record: DealRecord
    stood_in: list[int]


class GameEnded(Message):
    type: Literal["game_ended"] = "game_ended"
    format: Literal[1] = 1
    id: Id
    at: int
    options: Options
    seats: list[Participant | None]
    totals: list[int]
    winner: int | None
    pistis: list[int]
    """By seat."""
    deals: list[Id]


Report = Annotated[TableChanged | TableClosed | DealEnded | GameEnded, Field(discriminator="type")]


class News(Message):
    report: Report
    names: list[Player] = []
    """Apart from the report, so that a stored deal holds no name that its owner could not delete."""
