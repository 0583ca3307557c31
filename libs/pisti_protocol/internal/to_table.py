from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from pisti_protocol.base import Card, Id, Key, Message
from pisti_protocol.from_browser import AskCoach, AskHint, PlayLadder, Ply, Seat, TableAction
from pisti_protocol.internal.calls import Asked, Call, Identity, Nothing, Topic
from pisti_protocol.internal.invitations import KeptInvitation, Rekey
from pisti_protocol.internal.to_lobby import TableSummary
from pisti_protocol.occasions import Occasion
from pisti_protocol.options import Options, Setup
from pisti_protocol.players import Player, Step
from pisti_protocol.to_browser import Hint
from pisti_rules import Move

PARTITIONS = 16
"""Part of every table's Redis key, so it can never change."""


def partition_of(table: Id) -> int:
    return int(table[0], 16) % PARTITIONS


class AboutTable(Message):
    table: Id


class Stamp(Message):
    """The order in which one socket sent its actions."""

    socket: Id
    number: int


class Act(Message):
    player: Id
    stamp: Stamp
    action: Annotated[TableAction, Field(discriminator="type")]


PlayCard = tuple[Id, Id, Id, Id, Ply, Annotated[Move, Field(max_length=16)]]
"""Player, socket, table, deal, ply and move. A model would cost each play several times as much."""


class PlayCards(Message):
    gateway: Id
    plays: list[PlayCard]


class BotPlay(Message):
    table: Id
    deal: Id
    ply: int
    seat: Seat
    move: Move


class BotPlays(Message):
    plays: list[BotPlay]


class GiveHint(Asked):
    player: Id
    ask: AskHint | AskCoach


class Look(Message):
    table: Id
    viewer: Identity | None = None


@dataclass(frozen=True)
class GivenDeck:
    cards: tuple[Card, ...]
    dealer: Seat
    salt: str | None = None
    """Set if the deck has been committed to already."""


class GivenGame(Message):
    occasion: Occasion
    options: Options
    decks: list[GivenDeck]
    step: Step | None = None
    """For a deck of the ladder that is played again, against the same regular."""


class Conduct(Message):
    """The club's word to a tournament's table, repeated for as long as it plays."""

    table: Id
    opening: GivenGame | None = None
    """Left out once the table is known to have opened, so that a lost one is not played again."""
    people: list[Player | None] = []
    """By seat; None for a computer."""
    removed: list[Id] = []
    stop: bool = False


class SeatPlayer(Message):
    table: Id
    player: Player
    account: bool = False
    ticket: Id
    """Names this request, and then the occupancy that it starts."""
    asked: int | None = None
    chair: Seat | None = None
    """None for any free chair."""
    key: Key | None = None
    blocked_by: set[Id] = set()
    by_play_now: bool = False
    moved_from: Id | None = None
    opening: Setup | GivenGame | PlayLadder | Literal["menu", "lesson"] | None = None
    """How to open the table if it has never existed."""
    invitation: KeptInvitation | None = None
    """How to open it again if it has closed."""


class Vacate(Message):
    table: Id
    player: Id
    occupancy: Id


class Rename(Message):
    table: Id
    identity: Identity
    asked: int | None = None
    """For a seat that goes to an heir who has another: its new place in the order of their requests."""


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


# Plays and actions go to one table worker by its id, to any one, or to all.
ANY = "any"
ALL = "all"
PLAY = Topic("pisti.table.play", PlayCards)
BOT_PLAY = Topic("pisti.answer", BotPlays, unique=True)
ACT = Call("pisti.table.act", Act, Nothing, unique=True)

LOOK = Topic("pisti.table.look", Look)  # answered with an envelope
SEAT = Call("pisti.table.seat", SeatPlayer, TableSummary, unique=True)
INSPECT = Call("pisti.table.inspect", AboutTable, TableSummary)
VACATE = Call("pisti.table.vacate", Vacate, Nothing)
BEGIN_MOVE = Call("pisti.table.begin_move", AboutTable, TableSummary)
GO_ON = Call("pisti.table.go_on", AboutTable, TableSummary)
REKEY = Call("pisti.table.rekey", Rekey, Nothing)
RENAME = Call("pisti.table.rename", Rename, TableSummary)
HINT = Call("pisti.table.hint", GiveHint, Hint)
PULSE = Call("pisti.table.pulse", Pulse, Versions, unique=True)
CONDUCT = Call("pisti.table.conduct", Conduct, Nothing, unique=True)
CLOSE = Call("pisti.table.close", AboutTable, Nothing)
