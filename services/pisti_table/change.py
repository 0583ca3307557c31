"""One step in a table's life, and what must be told once it is stored. The modules that take it do no I/O."""

from dataclasses import dataclass, field
from random import Random

from pisti_protocol.errors import Refusal
from pisti_protocol.news import DealEnded, GameEnded, News
from pisti_protocol.views import Event, Phase
from pisti_table.settings import TableSettings
from pisti_table.state import Occupant, Table


@dataclass(slots=True)
class Drawn:
    """The parts of the last view that the next play can use again, as members of JSON objects."""

    table: bytes
    game: bytes
    deal: bytes
    captures: bytes
    lines: dict[int, bytes]
    """Each seated player's own part, by seat."""


@dataclass(slots=True)
class Change:
    table: Table
    now: int
    settings: TableSettings
    random: Random
    drawn: Drawn | None = None
    clocks_stopped: bool = False
    """The site is in an outage, so no deadline may fire."""
    must_store: bool = False
    beyond_progress: bool = False
    """Something other than the table's `Progress` changed."""
    must_show: bool = False
    must_list: bool = False
    closed: bool = False
    events: list[Event] = field(default_factory=list)
    results: dict[str, News] = field(default_factory=dict)
    computer_delay_ms: int | None = None
    """Set when a computer is to be asked for a card."""
    timed_out: bool = False

    def store(self) -> None:
        self.must_store = self.beyond_progress = True

    def progress(self, *events: Event) -> None:
        """The view changed, by a play."""
        self.must_store = self.must_show = True
        self.events += events

    def show(self, *events: Event) -> None:
        """The view changed."""
        self.store()
        self.progress(*events)

    def relist(self, *events: Event) -> None:
        """The view changed in a way that the lobby shows too."""
        self.must_list = True
        self.show(*events)

    def report(self, result: DealEnded | GameEnded) -> None:
        names = [chair.occupant.player for chair in self.table.chairs if chair.occupant]
        self.results[result.id] = News(report=result, names=names)

    def enter(self, phase: Phase) -> None:
        self.table.phase = phase
        self.table.phase_since = self.table.wait_since = self.now
        self.relist()

    def close(self) -> None:
        self.closed = True
        self.store()

    def seat_of(self, player: str) -> tuple[int, Occupant]:
        if found := self.table.find(player):
            return found
        raise Refusal("not_seated", "you have no seat at this table")

    def require_phase(self, *phases: Phase) -> None:
        if self.table.phase not in phases:
            raise Refusal("wrong_phase", f"that needs phase {' or '.join(phases)}, not {self.table.phase}")

    def require_alone(self) -> None:
        if sum(1 for _ in self.table.seated()) > 1:
            raise Refusal("not_alone", "that is only for a table with no other person")


def ms(seconds: float) -> int:
    return round(seconds * 1000)
