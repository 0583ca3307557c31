"""A table and its game. Times are milliseconds on Redis's clock."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import reduce

from pisti_protocol.internal.invitations import KeptInvitation
from pisti_protocol.internal.to_table import Stamp
from pisti_protocol.options import ChairKind, Options
from pisti_protocol.players import Player
from pisti_protocol.results import GameResult, SheetLine, Stint
from pisti_protocol.views import Invite, Lapse, Phase, Term
from pisti_rules import PACKET, Deal, DealRecord, Match, Move, Reputation, record_of, start_deal
from pisti_table.domain.spec import Spec

DEALS_MISSED_TO_LOSE_SEAT = 2
_SLOW_TURNS_ALLOWED = 4
_COMPUTERS = {"0", "1", "2", "3"}


@dataclass(kw_only=True)
class Occupant:
    player: Player
    account: bool = False
    occupancy: str
    since: int
    asked: int
    """When the seat was asked for, which can be long before it was given."""
    by_play_now: bool
    expected_until: int | None
    """Someone who just came counts as present until a pulse can have told of them."""
    cards_by: int | None = None
    """When Play now stops waiting for this table on their behalf."""
    moving_since: int | None = None
    """The lobby has been asked to find them another table."""
    moved_from: str | None = None
    displaced: int | None = None
    """The computer whose chair they took. It gets it back if they go before the next game."""
    quick: bool = False
    away_since: int | None = None
    missed: bool = False
    """They host, and have been away for longer than a reload takes."""
    sent_for: bool = False
    """They host, and only their return is needed for the game to start."""
    ready: bool = True
    changed: list[Term] = field(default_factory=list)
    """What others have changed since this person was last ready."""
    held: bool = False
    held_from: int | None = None
    """The game's turn at which a computer last began to play for them."""
    left: bool = False
    gone: bool = False
    """They left for good, or have yet to claim a reserved chair. It keeps their name until the game ends."""
    deals_missed: int = 0
    last_actions: list[Stamp] = field(default_factory=list)
    """One for each recent socket."""
    slow_turns: int = 0
    """Counted only where other tables wait for this one."""
    reputation: Reputation | None = None
    """From the deals of bluff that they have played here."""

    @property
    def hurried(self) -> bool:
        return self.slow_turns >= _SLOW_TURNS_ALLOWED

    @property
    def absent(self) -> bool:
        return self.held or self.away_since is not None


@dataclass
class RemovedGuest:
    player: Player


@dataclass(kw_only=True)
class Chair:
    computer: int | None = None
    occupant: Occupant | None = None

    @property
    def kind(self) -> ChairKind:
        return "human" if self.computer is None else "computer"

    @property
    def free(self) -> bool:
        return self.computer is None and self.occupant is None

    @property
    def player(self) -> Player | None:
        return self.occupant.player if self.occupant else None

    @property
    def computer_plays(self) -> bool:
        return self.occupant is None or self.occupant.held


@dataclass(kw_only=True)
class Dealing:
    """One deal of a game: what was shuffled, and the moves since."""

    id: str
    dealer: int
    deck: tuple[str, ...]
    salt: str
    commit: str
    first_turn: int
    """How many turns the game had before this deal."""
    moves: tuple[Move, ...] = ()
    hinted: tuple[int, ...] = ()
    """The plies before which a hint was given."""
    aided_answers: tuple[int, ...] = ()
    """The plies of the claims that were answered by a stand-in, or after a hint."""

    def note_aided_answer(self, ply: int) -> None:
        if ply not in self.aided_answers:
            self.aided_answers += (ply,)


@dataclass(kw_only=True)
class Game:
    id: str
    spec: Spec
    match: Match
    sheet: list[SheetLine]
    stints: list[Stint]
    """Counted up to the start of a running deal, except for `stood_in`."""
    dealing: Dealing
    absent: list[str] = field(default_factory=list)
    """The players who are away, or for whom a computer plays."""
    went: dict[str, int] = field(default_factory=dict)
    """In which order players last became absent. Those who went together share a number."""
    left_alone: list[str] = field(default_factory=list)
    """Who went only once all the others had left. Nobody's return makes them the first to go."""
    result: GameResult | None = None
    deal: Deal = field(init=False)
    """Follows from `dealing`, and is not stored."""

    def __post_init__(self) -> None:
        self.begin(self.dealing)

    @property
    def turns(self) -> int:
        """One for each card. An answer to a claim is no turn of its own."""
        return self.dealing.first_turn + len(self.deal.plays)

    @property
    def record(self) -> DealRecord:
        return record_of(self.deal, self.dealing.deck, self.dealing.salt)

    def stint_in(self, seat: int) -> Stint:
        return next(stint for stint in reversed(self.stints) if stint.seat == seat)

    def begin(self, dealing: Dealing) -> None:
        start = start_deal(self.spec.options.deal_rules(), dealing.dealer, dealing.deck)
        self.dealing, self.deal = dealing, reduce(Deal.play, dealing.moves, start)

    def make(self, move: Move) -> None:
        self.deal = self.deal.play(move)
        self.dealing.moves += (move,)


@dataclass(kw_only=True)
class Clock:
    """The running wait: for the menu, a turn, the score sheet or a rematch."""

    since: int
    renewed: bool = False
    paused_since: int | None = None
    paused_by: list[str] = field(default_factory=list)
    """The tabs that want the pause."""
    tea_break_by: int | None = None
    """The seat that called the pause, if it is a tea break."""
    ask_computer_at: int | None = None
    """When to announce the computer's turn again."""
    unattended_asks: int = 0
    """How often it has been announced as one that nobody waits for."""


@dataclass(kw_only=True)
class Table:
    id: str
    version: int = 0
    opened: int
    phase: Phase = "choosing"
    phase_since: int
    host: int
    new_host: bool = False
    """The table fell to its host, who has yet to set it or start a game."""
    spec: Spec = field(default_factory=Spec)
    """Of the running game, or else of the next."""
    chairs: list[Chair]
    invitation: KeptInvitation | None = None
    """From when the table was first private."""
    filled: bool = False
    """Its computers came by Fill, and not by the host's menu."""
    terms: int = 0
    """How often what is to be played has changed."""
    rotations: int = 0
    """By how many chairs a change of partners moved the guests, while it can be undone."""
    game: Game | None = None
    clock: Clock
    tally: dict[str, int] = field(default_factory=dict)
    """Games won here, by `tally_key`."""
    revisions: dict[str, int] = field(default_factory=dict)
    """Of the names that have changed here, by player."""
    tickets: list[str] = field(default_factory=list)
    """Recent requests for a seat, so that a late copy of one seats nobody."""
    removed: list[str] = field(default_factory=list)
    removed_in_private: list[str] = field(default_factory=list)
    """Those of them whom the view no longer names, since the table has been made public."""
    removed_guests: list[RemovedGuest] = field(default_factory=list)
    """Those of them whose names are known, for a host who would let them back."""
    period: int = 0
    """A new one begins whenever other people can get in than before. It is a version, so none recurs."""
    lapsed: dict[str, Lapse] = field(default_factory=dict)
    """Who lately lost a chair to a clock. They need no key to come back."""

    @property
    def options(self) -> Options:
        return self.spec.options

    @property
    def invite(self) -> Invite | None:
        return self.invitation.invite if self.invitation and self.options.private else None

    @property
    def group(self) -> str | None:
        return self.invitation.group if self.invitation else None

    @property
    def in_game(self) -> bool:
        return self.phase in ("playing", "between")

    @property
    def chair_in_turn(self) -> Chair | None:
        return self.chairs[self.game.deal.turn] if self.game and self.phase == "playing" else None

    @property
    def full(self) -> bool:
        return not any(chair.free for chair in self.chairs)

    @property
    def all_ready(self) -> bool:
        return all(occupant.ready for _, occupant in self.seated())

    @property
    def awaits_move(self) -> bool:
        """The lobby may be seating one of its people elsewhere at this moment."""
        return any(occupant.moving_since and occupant.cards_by for _, occupant in self.seated())

    @property
    def deserted(self) -> bool:
        return all(occupant.away_since is not None for _, occupant in self.people())

    @property
    def unattended(self) -> bool:
        """Its computers play on though no person is there."""
        return self.spec.reserved and self.deserted

    @property
    def host_away(self) -> bool:
        occupant = self.chairs[self.host].occupant
        return not occupant or occupant.away_since is not None

    @property
    def inviting_host(self) -> Occupant | None:
        """Of a private table that waits. They may have gone to another app to send its link."""
        waits = self.phase == "waiting" and self.invite and not self.spec.sealed
        return self.chairs[self.host].occupant if waits else None

    @property
    def only_person(self) -> Occupant | None:
        """One whom all the others have left."""
        found = None
        for chair in self.chairs:
            if chair.occupant and not chair.occupant.left:
                if found:
                    return None
                found = chair.occupant
        return None if found and found.player.engine else found

    @property
    def stands(self) -> bool:
        """The game waits for a person, since that keeps nobody waiting."""
        if self.spec.reserved or not self.in_game:
            return False
        person = self.only_person
        if person and (person.away_since is not None or self.phase == "between"):
            return True
        if not self._new_packet_for_a_stand_in():
            return False
        staying = [occupant for _, occupant in self.people() if not occupant.left]
        return bool(staying) and all(occupant.absent for occupant in staying)

    def _new_packet_for_a_stand_in(self) -> bool:
        """The turn is the first in a later packet than the one in which its person's time ran out."""
        game, chair = self.game, self.chair_in_turn
        if not (game and chair and (occupant := chair.occupant) and occupant.held):
            return False
        untouched = len(game.deal.hands[game.deal.turn]) == PACKET
        return untouched and occupant.held_from != game.turns

    def step_in(self, chair: Chair) -> int | None:
        """A stand-in is no regular of the ladder."""
        return self.spec.step if chair.kind == "computer" else None

    def has_clock_for(self, occupant: Occupant) -> bool:
        return self.options.clock or occupant.player.engine

    def begin_period(self) -> None:
        self.period = self.version + 1

    def forget_removals(self, players: Container[str]) -> None:
        self.removed = [player for player in self.removed if player not in players]
        self.removed_in_private = [player for player in self.removed_in_private if player in self.removed]
        self.removed_guests = [guest for guest in self.removed_guests if guest.player.id in self.removed]

    def staying(self) -> set[str]:
        """The seated people who have not pressed Leave."""
        return {occupant.player.id for _, occupant in self.seated() if not occupant.left}

    def seated(self) -> Iterator[tuple[int, Occupant]]:
        for seat, chair in enumerate(self.chairs):
            if chair.occupant and not chair.occupant.gone:
                yield seat, chair.occupant

    def people(self) -> Iterator[tuple[int, Occupant]]:
        """The seated, without engines. A table is there for these alone."""
        return ((seat, occupant) for seat, occupant in self.seated() if not occupant.player.engine)

    def holders(self) -> list[Occupant | Stint | RemovedGuest]:
        """All that shows a player's name."""
        game = self.game
        return [
            *(chair.occupant for chair in self.chairs if chair.occupant),
            *self.removed_guests,
            *(game.stints if game else ()),
            *(game.result.stints if game and game.result else ()),
        ]

    def known(self) -> set[str]:
        """Every player of whom the table remembers anything."""
        inviting = (self.invitation.host, *self.invitation.removed) if self.invitation else ()
        shown = (holder.player.id for holder in self.holders() if holder.player)
        winners = self.tally.keys() - _COMPUTERS
        return {*shown, *winners, *self.removed, *self.lapsed, *filter(None, inviting)}

    def find(self, player: str) -> tuple[int, Occupant] | None:
        for seat, chair in enumerate(self.chairs):
            if (occupant := chair.occupant) and occupant.player.id == player and not occupant.gone:
                return seat, occupant
        return None

    def replaceable(self, seat: int) -> bool:
        """Whether a newcomer may take a seat that is not free: a person's, only between deals."""
        chair = self.chairs[seat]
        if not (occupant := chair.occupant):
            if self.filled and self.options.private and (self.group or self.phase == "waiting"):
                return not chair.free
            deal = self.game.deal if self.game and self.phase == "playing" else None
            return self.spec.drop_in and not chair.free and (not deal or deal.moves_left(seat) > 0)
        if self.spec.ladder or not (occupant.held and self.in_game):
            return False
        open_match = not self.options.private and self.options.target is not None
        return open_match and (occupant.left or occupant.deals_missed >= DEALS_MISSED_TO_LOSE_SEAT)


def tally_key(holder: Chair | Stint) -> str:
    player = holder.player
    return player.id if player else str(holder.computer)
