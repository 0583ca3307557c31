"""What a browser is shown of a table. These fields are the allow-list: nothing else leaves a table.

The parts that are built often are plain dataclasses, which cost a fraction of a model.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from pisti_protocol.base import Card, Id, Key, Message
from pisti_protocol.occasions import Occasion
from pisti_protocol.options import ChairKind, Options
from pisti_protocol.players import Computer, Player, Step
from pisti_protocol.results import GameResult, SheetLine
from pisti_rules import Answered, Claimed, DealRecord, Dealt, Played, PublicView, SideScore, Swept

Phase = Literal["choosing", "waiting", "playing", "between", "finished"]
UnseatingCause = Literal["left", "removed", "away", "slow", "moved", "replaced"]
Lapse = Literal["away", "slow"]
Term = Literal["rules", "target", "turn_seconds", "level", "partners", "private", "line_up", "places"]


@dataclass(kw_only=True)
class ChairView:
    kind: ChairKind
    player: Player | None = None
    computer: Computer | None = None
    """Which computer sits here. It stays the same one when chairs change."""
    step: Step | None = None
    """Set for a regular of the ladder. It then says who the computer is, and how well it plays."""
    away: bool = False
    """The player has no open socket on this table."""
    held: bool = False
    """A computer plays this seat until its owner takes it back."""
    left: bool = False
    walked_out_on: bool = False
    """They went only once all the others had left, so nobody is excused for going after them."""
    replaceable: bool = False
    """A newcomer may take this seat: a computer's at once, a person's between two deals."""
    ready: bool = False
    wins: int = 0
    """Games that this person or computer has won at this table."""


class DealResult(Message):
    sides: list[SideScore]
    record: DealRecord


@dataclass(kw_only=True)
class DealView(PublicView):
    id: Id
    number: int
    """1 for the first deal of a game."""
    commit: str
    result: DealResult | None


@dataclass(kw_only=True)
class GameView:
    id: Id
    rated: bool = False
    """Settled as the first cards are dealt."""
    deal: DealView
    sheet: list[SheetLine]
    totals: list[int]
    winner: int | None
    """The winning side once the table's phase is `finished`; null before that, and for a draw."""
    result: GameResult | None
    """Once the game has ended. Unlike the chairs, it does not change as people come and go."""


@dataclass(kw_only=True)
class ClockView:
    """The wait that is running: the host's menu, a person's turn, the score sheet, or who is not ready."""

    remaining_ms: int
    total_ms: int


@dataclass(kw_only=True)
class TeaBreakView:
    seat: int
    """Who called it."""
    clock: ClockView
    """Until it ends by itself."""


@dataclass(kw_only=True)
class TableView:
    id: Id
    version: int
    phase: Phase
    host: int
    options: Options
    chairs: list[ChairView]
    guided: bool
    occasion: Occasion | None = None
    group: Id | None = None
    """The table is that group's. It stays private, and its games enter the yazboz."""
    drop_in: bool
    """The table is one of Play now's own, where newcomers take the computers' chairs."""
    paused: bool
    """The clock stands still, for a table's only person or for a tea break."""
    tea_break: TeaBreakView | None = None
    stands: bool = False
    """Nothing happens until a person is back or goes on, since that keeps nobody waiting."""
    change_partners: bool
    """The chairs show new partners, and that can still be undone."""
    terms: int
    """Rises whenever what is to be played changes."""
    removed: list[Id]
    """Players whom the host removed. Until let back, they cannot sit here, or watch a private table."""
    lapsed: dict[str, Lapse]
    """Players who lost their chairs to a clock, and why. They need no key to watch or to sit again."""
    clock: ClockView | None
    countdown: ClockView | None
    """Until those who were promised cards get them, here or at another table."""
    hosts_chair: ClockView | None = None
    """At a waiting private table: how long the host's chair is kept. It runs only while they are away."""
    game: GameView | None


class Invite(Message):
    key: Key
    code: str


@dataclass(kw_only=True)
class Latecomer:
    computer: Computer
    """Whose hand you took."""
    counts: bool
    """Half of the seat's turns were still to come, so the game can count for you."""


@dataclass(kw_only=True)
class You:
    seat: int
    occupancy: Id
    hand: list[Card]
    closed: list[Card]
    """The closed cards, once this seat has captured them."""
    face_down: list[Card]
    """The cards of your claims in this deal that nobody has challenged, in order."""
    invite: Invite | None
    """The way in to a private table. Null for someone who is removed and plays the game out."""
    may_fill: bool
    by_play_now: bool
    promised: bool = False
    """The table's `countdown` is yours: at its end you are dealt in, here or at another table."""
    quick: bool
    latecomer: Latecomer | None = None
    """Set while you play a game in which you took a computer's chair."""
    hurried: bool = False
    """At an event: you have been slow several times, so your clock is shorter for the rest of the round."""
    changed: list[Term]
    """What others have changed since you were last ready. No game starts until you are ready again."""
    new_host: bool = False
    """The table has fallen to you, and you have yet to set it or start a game."""
    may_readmit: list[Player] = field(default_factory=list)
    """For the host, outside a game: the removed whom you can let back. A name that is not known is empty."""


class TakenOver(Message):
    type: Literal["taken_over"] = "taken_over"
    seat: int
    cause: Literal["timeout", "left"]


class Reclaimed(Message):
    type: Literal["reclaimed"] = "reclaimed"
    seat: int


class Unseated(Message):
    type: Literal["unseated"] = "unseated"
    player: Id
    cause: UnseatingCause


class Joined(Message):
    """A newcomer has taken a seat in a running game."""

    type: Literal["joined"] = "joined"
    seat: int
    computer: Computer | None
    """Whose chair it was; null if a person's."""


Event = Annotated[
    Dealt | Played | Claimed | Answered | Swept | TakenOver | Reclaimed | Unseated | Joined,
    Field(discriminator="type"),
]


class Listing(Message):
    """A table as the lobby shows it."""

    id: Id
    number: int
    phase: Phase | Literal["empty"]
    options: Options
    chairs: list[ChairView]
