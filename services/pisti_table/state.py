"""A table as it is stored. Times are milliseconds on Redis's clock."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from pydantic import BaseModel

from pisti_protocol.commands import Stamp
from pisti_protocol.options import ChairKind, Options
from pisti_protocol.views import Invite, Phase, Player, SheetLine
from pisti_rules import Deal, DealRecord, Match, Rules, replay

FORMAT = 1
DEALS_MISSED_TO_LOSE_SEAT = 2


@dataclass(kw_only=True)
class Occupant:
    player: Player
    occupancy: str
    since: int
    asked: int = 0
    """When the seat was asked for, which can be long before it was given."""
    by_play_now: bool
    expected_until: int | None
    """Someone who just came counts as present until a pulse can have told of them."""
    away_since: int | None = None
    ready: bool = True
    held: bool = False
    left: bool = False
    gone: bool = False
    """They left for good. The seat keeps their name until the game ends."""
    deals_missed: int = 0
    pistis: int = 0
    last_actions: list[Stamp] = field(default_factory=list)
    """One for each recent socket."""


@dataclass(kw_only=True)
class Chair:
    kind: ChairKind = "human"
    occupant: Occupant | None = None
    wins: int = 0

    @property
    def free(self) -> bool:
        return self.kind == "human" and self.occupant is None

    @property
    def computer_plays(self) -> bool:
        return self.occupant is None or self.occupant.held


@dataclass(kw_only=True)
class Game:
    id: str
    rules: Rules
    match: Match
    sheet: list[SheetLine]
    deal_id: str
    dealer: int
    deck: tuple[str, ...]
    salt: str
    commit: str
    plays: tuple[str, ...] = ()
    stood_in: list[int] = field(default_factory=list)
    """The plies that a computer played in a person's seat."""

    @property
    def record(self) -> DealRecord:
        return DealRecord(self.rules, self.dealer, self.deck, self.plays, self.salt, self.commit)

    @cached_property
    def deal(self) -> Deal:
        return replay(self.record)

    def play(self, card: str) -> None:
        self.deal = self.deal.play(card)
        self.plays = self.deal.plays


@dataclass(kw_only=True)
class Table:
    format: int = FORMAT
    id: str
    version: int = 0
    opened: int
    phase: Phase = "choosing"
    phase_since: int
    host: int
    options: Options = field(default_factory=Options)
    chairs: list[Chair]
    invite: Invite | None = None
    guided: bool = False
    change_partners: bool = False
    game: Game | None = None
    wait_since: int
    """When the running wait began: the menu, a turn, the score sheet or a rematch."""
    wait_renewed: bool = False
    paused_since: int | None = None
    ask_computer_at: int | None = None
    """When to announce the computer's turn again."""
    tickets: list[str] = field(default_factory=list)
    """Recent requests for a seat, so that a late copy of one seats nobody."""
    removed: list[str] = field(default_factory=list)

    @property
    def in_game(self) -> bool:
        return self.phase in ("playing", "between")

    def seated(self) -> Iterator[tuple[int, Occupant]]:
        for seat, chair in enumerate(self.chairs):
            if chair.occupant and not chair.occupant.gone:
                yield seat, chair.occupant

    def find(self, player: str) -> tuple[int, Occupant] | None:
        for seat, chair in enumerate(self.chairs):
            if (occupant := chair.occupant) and occupant.player.id == player and not occupant.gone:
                return seat, occupant
        return None

    def replaceable(self, seat: int) -> bool:
        occupant = self.chairs[seat].occupant
        if not occupant or not self.in_game or self.options.private or self.options.target is None:
            return False
        return occupant.left or (occupant.held and occupant.deals_missed >= DEALS_MISSED_TO_LOSE_SEAT)


class Progress(NamedTuple):
    """All that most plays change. Stored on top of the last whole table, it keeps their writes small."""

    plays: tuple[str, ...]
    wait_since: int
    ask_computer_at: int | None

    def advance(self, table: Table) -> None:
        if not table.game:
            raise ValueError("progress without a game")
        table.game.plays, table.wait_since, table.ask_computer_at = self
        table.wait_renewed = False


class Versioned(BaseModel):
    """As much of a stored table as every release can read."""

    format: int
