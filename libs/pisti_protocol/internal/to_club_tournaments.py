"""What the club is asked about tournaments."""

from pisti_protocol import events
from pisti_protocol.base import Id, Message
from pisti_protocol.http import TypedCode
from pisti_protocol.internal.calls import Call, Nothing
from pisti_protocol.internal.to_club import Credential
from pisti_protocol.internal.to_table import AboutTable
from pisti_protocol.players import Player

CODE_LENGTH = 6
"""Not that of a table's code, so that one box can take both."""


class AboutTournament(Message):
    tournament: Id
    """Its own id, or its series'."""


class Repeat(Message):
    every_days: int
    zone: str
    """The IANA time zone in which it keeps its hour."""


class Organise(AboutTournament):
    plan: events.EventPlan
    organiser: Player | None
    """None for the operator."""
    repeat: Repeat | None = None


class HoldAgain(AboutTournament):
    organiser: Player
    again: events.EventAgain


class Amend(AboutTournament):
    actor: Credential | None
    """None for the operator."""
    change: events.EventChange


class Order(AboutTournament):
    actor: Credential | None
    """None for the operator."""
    order: events.EventOrder


class Enter(AboutTournament):
    player: Player
    asked: int
    """A number from the club. Of a player's requests, the one with the highest holds."""
    partner: Id | None = None
    coming: bool = True


class Withdraw(AboutTournament):
    player: Id
    asked: int


class AskState(AboutTournament):
    known: int | None = None
    """The version that the asker has."""


class TournamentState(Message):
    """A tournament for all its readers."""

    version: int
    remaining_ms: int | None
    view: events.EventView | None = None
    """None if the asker has this version."""
    parts: dict[Id, events.EventPart] = {}
    """By player. Their places are left out, since they are in the standings."""


class AskList(Message):
    reader: Id | None
    every: bool = False
    """For the operator: `listed` has the private ones too."""


class Date(Message):
    """What a calendar holds of a tournament."""

    tournament: Id
    plan: events.EventPlan
    edits: int
    called_off: bool


class Dates(Message):
    dates: list[Date]


class Poster(Message):
    """What a link's preview may say of a listed tournament."""

    name: str
    starts_at: int | None
    zone: str
    called_off: bool


class AboutDeck(AboutTournament):
    number: int


class AboutEntrant(AboutTournament):
    player: Id


ORGANISE = Call("pisti.club.tournament.organise", Organise, events.EventAdmission, unique=True)
HOLD_AGAIN = Call("pisti.club.tournament.again", HoldAgain, events.EventAdmission)
AMEND = Call("pisti.club.tournament.amend", Amend, Nothing)
ORDER = Call("pisti.club.tournament.order", Order, Nothing)
ENTER = Call("pisti.club.tournament.enter", Enter, Nothing, unique=True)
WITHDRAW = Call("pisti.club.tournament.withdraw", Withdraw, Nothing, unique=True)
STATE = Call("pisti.club.tournament.state", AskState, TournamentState, unique=True)
LIST = Call("pisti.club.tournament.list", AskList, events.Events, unique=True)
BY_CODE = Call("pisti.club.tournament.by_code", TypedCode, events.EventAdmission)
BY_TABLE = Call("pisti.club.tournament.by_table", AboutTable, events.TablesEvent)
DATES = Call("pisti.club.tournament.dates", AboutTournament, Dates)
POSTER = Call("pisti.club.tournament.poster", AboutTournament, Poster)
"""A private tournament is refused like one that does not exist."""
DECKS = Call("pisti.club.tournament.decks", AboutTournament, events.DeckCommits, unique=True)
DECK = Call("pisti.club.tournament.deck", AboutDeck, events.OpenDeck, unique=True)
CARD = Call("pisti.club.tournament.card", AboutEntrant, events.ScoreCard)
