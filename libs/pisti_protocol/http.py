"""The bodies of the HTTP API."""

from typing import Annotated, Literal, Self

from pydantic import StringConstraints, model_validator

from pisti_protocol.advice import Level
from pisti_protocol.base import Id, Key, Message
from pisti_protocol.events import Placing
from pisti_protocol.occasions import DailyDeck, EventDeck
from pisti_protocol.options import ChairKind, Options, Setup
from pisti_protocol.players import Computer, Player, Portrait, Step
from pisti_protocol.ratings import Rating
from pisti_protocol.results import GameResult, Outcome
from pisti_protocol.views import Invite
from pisti_rules import PLAYS_PER_DEAL, DealRecord, SideScore

Opposition = Level | Literal["engines", "people"]
Cursor = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,15}-[0-9a-f]{16}$")]


class NewName(Message):
    """What is left out stays as it is."""

    name: str | None = None
    portrait: Portrait | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.name is None and self.portrait is None:
            raise ValueError("give a name, a portrait or both")
        return self


class TypedCode(Message):
    code: str
    """As the player typed it: case, spaces and dashes do not matter."""


class Admission(Message):
    table: Id
    key: Key


class Invitation(Message):
    """A private table's link, code and setup, which outlast each sitting."""

    table: Id
    invite: Invite
    setup: Setup
    until: int
    """Milliseconds since 1970. Each use puts it off."""


class Invitations(Message):
    invitations: list[Invitation]
    """The latest used first."""


class TransferCode(Message):
    code: str
    minutes: int


class RecordedSeat(Message):
    kind: ChairKind
    player: Player | None
    """Null for a computer, and for a person who deleted their name."""
    computer: Computer | None
    step: Step | None = None
    """Set for a regular of the ladder, as in a chair."""


class StoredDeal(Message):
    id: Id
    at: int
    options: Options
    seats: list[RecordedSeat]
    sides: list[SideScore]
    record: DealRecord
    stood_in: list[int]
    """The plies at which a computer played for a person."""
    hinted: list[int] = []
    """The plies before which a person asked for a hint."""
    aided_answers: list[int] = []
    """The plies of the claims that a computer answered for a person, or a person after a hint."""
    daily: DailyDeck | None = None
    """Until that day is over, the deal opens only to those who have played its deck."""
    event: EventDeck | None = None
    """Until every table has finished that deck, the deal opens only to its own people."""

    @property
    def step(self) -> int | None:
        """That of its computer, if the deal was played on the ladder."""
        return next((seat.step for seat in self.seats if seat.step), None)

    def uncounted(self, seat: int) -> set[int]:
        """The plies of the seat's plays and answers that say nothing of its person's skill."""
        own = {
            ply
            for ply in range(PLAYS_PER_DEAL)
            if self.record.rules.seat_to_play(self.record.dealer, ply) == seat
        }
        return own.intersection(self.stood_in + self.hinted) | set(self.aided_answers) - own


class PastGame(GameResult):
    """A result, and what it was to one player."""

    seat: int
    opposition: Opposition
    """With no person among the opponents: `engines` if one was an engine, else the computers' level."""
    outcome: Outcome
    pistis: int
    """Those that this player scored."""
    deals: list[Id]


class Totals(Message):
    opposition: Opposition
    games: int
    """Abandoned ones too, but no void or uncounted ones."""
    wins: int
    abandoned: int
    pistis: int


class History(Message):
    games: list[PastGame]
    """One page, newest first."""
    next: Cursor | None
    """The `before` that brings the next page; null on the last."""
    totals: list[Totals]
    rating: Rating | None = None
    rank: int = 0
    """The highest step of the ladder that the player has beaten; 0 for none."""
    events: list[Placing] = []
    """The latest 20."""
    keep_days: float | None
    """How long the site keeps games; null for ever."""
