"""All that a tournament consists of. Times are milliseconds since 1970, and scores are in hundredths."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from pisti_club.tournaments.model.series import Series
from pisti_protocol.advice import Level
from pisti_protocol.errors import Refusal
from pisti_protocol.events import CallingOff, EntrantState, EventPhase, EventPlan
from pisti_rules import PLAYS_PER_DEAL

SEATS = 4
CARDS_A_SEAT = PLAYS_PER_DEAL // SEATS
MINUTE = 60_000
DAY = 24 * 60 * MINUTE
PLAIN_NAME = "Pişti"

State = EntrantState | Literal["left"]
"""Someone who has `left` never had a seat, and is on no board. They are kept for `asked` and `declined`."""


@dataclass
class Entrant:
    player: str
    number: int = 0
    """In the order of joining. Tables and partners name them by it."""
    state: State = "left"
    asked: int = 0
    """The number of their latest request, so that a late copy of an earlier one changes nothing."""
    declined: bool = False
    """They have said that they are not coming, and so have `left`."""
    sat_out: int = 0
    """The latest round that was due while they were not here; 0 once they have a seat again."""
    partner: int | None = None
    """Two who have each other are a fixed pair."""
    tables: tuple[str, ...] = ()
    """Where they have had a seat, the latest last."""
    decks: int = 0
    """The scored decks for which they had a seat. The next four are sums over those."""
    score: int = 0
    decks_won: int = 0
    stood_in: int = 0
    own_cards: int = 0
    rank: int | None = None
    """At the end, out of `places`."""
    places: int | None = None

    @property
    def has_sat(self) -> bool:
        return bool(self.tables)


@dataclass
class Deck:
    number: int
    dealer: int
    cards: tuple[str, ...]
    salt: str
    mean: float | None = None
    """Of the tables' margins, once it is scored."""


class Play(NamedTuple):
    """One deck at one table."""

    deal: str
    margin: int
    """The points of seats 0 and 2, minus those of seats 1 and 3."""
    stood_in: tuple[int, ...]
    """By seat: the cards that a computer played for its person."""


@dataclass
class Table:
    id: str
    round: int
    seats: tuple[int | None, ...]
    """An entrant's number, or None for a computer."""
    level: Level = "medium"
    opened: bool = False
    misses: int = 0
    """How many checks in a row have not found it."""
    plays: Mapping[int, Play] = field(default_factory=dict)
    """By deck."""
    deals: int | None = None
    """How many it finished; None while it plays."""

    @property
    def has_people(self) -> bool:
        return any(self.seats)


@dataclass
class Tournament:
    """A step that says which of `entrants`, `decks` and `tables` it needs may be given only those."""

    id: str
    plan: EventPlan
    organiser: str | None
    """None for the operator."""
    series: Series | None
    code: str | None
    """None once it has finished."""
    break_ms: int
    at: int
    """Of its making, and then of its end."""
    due: int | None
    """When it must next be looked at."""
    version: int = 1
    """Rises with each change that its readers can see."""
    edits: int = 0
    """Rises with each change to what a calendar holds of it."""
    follows: str | None = None
    """The tournament of which it is "the same again"."""
    phase: EventPhase = "gathering"
    round: int = 0
    pausing: bool = False
    waiting: bool = False
    """The next round is overdue for want of a player. It ends at `due` unless one comes."""
    called_off: CallingOff | None = None
    kept_until: int | None = None
    """Set if it has ended without anyone playing."""
    last_number: int = 0
    entered: int = 0
    withdrawn: int = 0
    attended: bool = False
    """Someone has come to their table in this round."""
    decks_scored: int = 0
    awaited: int = 0
    """At most as many tables as have yet to finish the next deck."""
    entrants: dict[str, Entrant] = field(default_factory=dict, init=False)
    """By player."""
    decks: dict[int, Deck] = field(default_factory=dict, init=False)
    tables: dict[str, Table] = field(default_factory=dict, init=False)

    @property
    def recurs(self) -> bool:
        return bool(self.series and not self.series.stopped)

    def decks_of(self, round_number: int) -> range:
        return range((round_number - 1) * self.plan.deals, round_number * self.plan.deals)

    def round_of(self, deck: int) -> int:
        return deck // self.plan.deals + 1

    def is_open(self, deck: int) -> bool:
        return deck < self.decks_scored or self.phase == "finished"

    def round_tables(self) -> list[Table]:
        """Of the running round, or the last."""
        return [table for table in self.tables.values() if table.round == self.round]

    def by_number(self) -> dict[int, Entrant]:
        return {entrant.number: entrant for entrant in self.entrants.values() if entrant.state != "left"}

    def require_entrant(self, player: str | None) -> Entrant:
        if not (entrant := self.entrants.get(player or "")) or entrant.state == "left":
            raise Refusal("no_player", "that player is not in the tournament")
        return entrant

    def set_state(self, entrant: Entrant, state: State) -> None:
        self.entered += (state == "in") - (entrant.state == "in")
        self.withdrawn += (state == "withdrawn") - (entrant.state == "withdrawn")
        entrant.state = state

    def drop(self, entrant: Entrant) -> None:
        self.set_state(entrant, "left")
        del self.entrants[entrant.player]


@dataclass
class Change:
    """What a step is given. It edits the tournament in place, which after a refusal must be thrown away."""

    tournament: Tournament
    now: int
    random: Random
    banned: frozenset[str] = frozenset()
    successor: Tournament | None = None
    """The next of its series, if the step has made it."""

    def show(self) -> None:
        self.tournament.version += 1
