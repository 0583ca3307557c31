from enum import IntEnum
from typing import Annotated, Literal

from pydantic import Field

from pisti_protocol.base import Id, Message
from pisti_protocol.from_browser import SeatRequest, WatchLobby
from pisti_protocol.http import Admission, TypedCode
from pisti_protocol.internal.calls import AboutPlayer, Call, Identity, Nothing, Number
from pisti_protocol.options import Options
from pisti_protocol.players import Player
from pisti_protocol.to_browser import LobbyPage, Seated, Whereabouts
from pisti_protocol.views import ChairView, Invite, Phase


class Occupancy(Message):
    """One person's hold on a chair."""

    id: Id
    player: Id
    account: bool = False
    asked: int
    """Of two seats, a player keeps the one that they asked for last."""
    since: int
    """If copies of one request were granted two seats, the player keeps the first."""
    left: bool
    promised: bool = False
    """The table is counting down to their cards."""
    moving_since: int | None = None
    """They wait for the lobby to find them another table."""
    moved_from: Id | None = None


class Prospect(IntEnum):
    """What a newcomer finds at a table. Play now tries the lowest first."""

    LAST_CHAIR = 0
    """A host's game starts as they sit down."""
    DROP_IN = 1
    """One of Play now's own tables, which waits for nobody."""
    RESULT = 2
    """The same, but people there are still reading a result."""
    GATHERING = 3
    """A host's table that needs others too."""


class TableSummary(Message):
    """As much of a table as the lobby keeps."""

    format: Literal[2] = 2
    table: Id
    version: int
    phase: Phase
    options: Options
    chairs: list[ChairView]
    occupancies: list[Occupancy]
    named: list[Id]
    """Everyone of whom the table remembers anything. It must hear of their new names and their heirs."""
    invite: Invite | None
    sealed: bool = False
    """Only its own people may watch or sit."""
    wants: int
    """How many more people "Play now" may bring; 0 if this table is not for it."""
    prospect: Prospect = Prospect.GATHERING
    drop_in: bool = False
    merging: bool = False
    """Its next game starts as soon as the lobby has no other table for its people."""
    host: Id | None = None
    removed: list[Id] = Field(default_factory=list)
    opened: int
    binds: bool
    """Its people are in a game that they must leave before they sit elsewhere."""
    at_stake: bool = False
    """Leaving that game costs rating, or a place on a board."""


class TableLetter(Message):
    """From a table's outbox."""

    table: Id
    summary: TableSummary | None
    """None once the table has closed."""
    closed_at: int = 0
    """No lower than any version that it had. An invitation opens it again with higher ones."""


class FindSeat(Message):
    player: Player
    account: bool = False
    ticket: Id
    asked: int | None = None
    """The `NUMBER` that the gateway drew when it got the request."""
    request: Annotated[SeatRequest, Field(discriminator="type")]


class ListTables(Message):
    cursor: int = 0


class TableList(Message):
    tables: list[TableSummary]
    cursor: int = 0
    """Where to go on; 0 at the end."""


class AboutTables(Message):
    tables: list[Id]


LETTER = Call("pisti.lobby.letter", TableLetter, Nothing, unique=True)
PAGE = Call("pisti.lobby.page", WatchLobby, LobbyPage)
NUMBER = Call("pisti.lobby.number", Nothing, Number)
FIND_SEAT = Call("pisti.lobby.seat", FindSeat, Seated, unique=True)
WHEREABOUTS = Call("pisti.lobby.whereabouts", AboutPlayer, Whereabouts)
JOIN = Call("pisti.lobby.join", TypedCode, Admission)
RENAME = Call("pisti.lobby.rename", Identity, Nothing, unique=True)
TABLES = Call("pisti.lobby.tables", ListTables, TableList)
SUMMARIES = Call("pisti.lobby.summaries", AboutTables, TableList)
PING = Call("pisti.lobby.ping", Nothing, Nothing)
