"""One step in a table's life, and what must be told once it is stored."""

from dataclasses import dataclass, field
from random import Random

from pisti_protocol.errors import Refusal
from pisti_protocol.http import StoredDeal
from pisti_protocol.players import Player
from pisti_protocol.results import GameResult
from pisti_protocol.views import Event, Phase
from pisti_table.domain.state import Occupant, Table
from pisti_table.domain.timing import Timing


@dataclass(slots=True)
class Change:
    table: Table
    now: int
    timing: Timing
    random: Random
    ahead: int = 0
    """How far `now`, which never goes back, is ahead of the date."""
    clocks_stopped: bool = False
    """The site is in an outage, so no deadline may fire."""
    actor: str | None = None
    """The seated player whose action this is."""
    must_store: bool = False
    must_show: bool = False
    must_list: bool = False
    only_moves: bool = True
    """Nothing has changed but the running deal's moves and the clock."""
    opened: bool = False
    closed: bool = False
    invitation_used: bool = False
    newcomer: Player | None = None
    """Who has just sat down with people who were waiting for a game."""
    events: list[Event] = field(default_factory=list)
    ended_deal: StoredDeal | None = None
    ended_game: GameResult | None = None
    computer_delay_ms: int | None = None
    """Set when a computer is to be asked for its move."""
    timed_out: bool = False

    @property
    def date(self) -> int:
        return self.now - self.ahead

    @property
    def closed_at(self) -> int:
        """A table that is opened again takes its first version from this."""
        return max(self.now, self.table.version)

    def store(self) -> None:
        self.must_store, self.only_moves = True, False

    def show(self, *events: Event) -> None:
        """The view changed."""
        self.only_moves = False
        self.show_move(*events)

    def show_move(self, *events: Event) -> None:
        self.must_store = self.must_show = True
        self.events += events

    def relist(self, *events: Event) -> None:
        """The view changed in a way that the lobby shows too."""
        self.must_list = True
        self.show(*events)

    def enter(self, phase: Phase) -> None:
        self.table.phase = phase
        self.table.phase_since = self.table.clock.since = self.now
        self.relist()

    def close(self) -> None:
        self.closed = True
        self.store()

    def random_hex(self, digits: int) -> str:
        return self.random.randbytes(digits // 2).hex()

    def seat_of(self, player: str) -> tuple[int, Occupant]:
        if found := self.table.find(player):
            return found
        raise Refusal("not_seated", "you have no seat at this table")

    def require_phase(self, *phases: Phase) -> None:
        if self.table.phase not in phases:
            raise Refusal("wrong_phase", f"that needs phase {' or '.join(phases)}, not {self.table.phase}")

    def require_alone(self, player: str | None) -> None:
        if self.table.staying() - {player}:
            raise Refusal("not_alone", "that is only for a table with no other person")


def ms(seconds: float) -> int:
    return round(seconds * 1000)
