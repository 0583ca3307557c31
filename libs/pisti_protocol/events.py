"""Tournaments, in which every table is dealt the same decks. The public protocol calls them events."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from pisti_protocol.advice import Level
from pisti_protocol.base import Card, Id, Message
from pisti_protocol.options import HouseRules
from pisti_protocol.players import Player

MOST_ENTRANTS = 1000
MISSED_DECK = -5
"""The score for a deck of a round in which someone had no seat."""

EventPhase = Literal["gathering", "playing", "break", "paused", "finished"]
EntrantState = Literal["in", "withdrawn", "removed"]
CallingOff = Literal["nobody", "lapsed", "deleted", "skipped", "organiser_left", "group_closed"]
OrderKind = Literal["start", "pause", "resume", "end", "delete", "skip", "stop", "remove", "reset_name"]
Zone = Annotated[str, Field(max_length=64)]
"""An IANA time zone, such as Europe/Istanbul."""


class EventPlan(HouseRules):
    model_config = ConfigDict(extra="forbid")

    name: str
    starts_at: Annotated[int, Field(ge=0, le=10**14)] | None = None
    """Milliseconds since 1970; null to start by the organiser's word."""
    rounds: Annotated[int, Field(ge=1, le=12)] = 4
    deals: Annotated[int, Field(ge=1, le=6)] = 3
    """In a round."""
    pairing: Literal["changing", "fixed"] = "changing"
    listed: bool = False
    """Whether the lobby shows it."""
    group: Id | None = None
    """It counts for that group's season, and shows on its page. Only a keeper can say so."""


class EventChange(Message):
    """Whatever is null stays as it is."""

    model_config = ConfigDict(extra="forbid")

    name: str | None = None
    starts_at: Annotated[int, Field(ge=0, le=10**14)] | None = None
    onward: bool = False
    """In a series: the new name and time hold for the later ones too."""
    weekly: Zone | None = None
    """Has one that does not recur do so every week, at its hour in this zone."""


class EventAgain(Message):
    """What can differ when a finished tournament is held again."""

    model_config = ConfigDict(extra="forbid")

    name: str | None = None
    """Null for the same."""
    starts_at: Annotated[int, Field(ge=0, le=10**14)] | None = None
    """Null to start by the organiser's word."""
    weekly: Zone | None = None
    """Has it recur every week, at its hour in this zone."""


class EventSummary(Message):
    id: Id
    plan: EventPlan
    phase: EventPhase
    round: int
    """The running round, or the last one, from 1; 0 before the first."""
    entrants: int
    every_days: int | None
    """Null unless another follows it by itself."""
    series: Id | None = None
    """If it recurs, or did: the id that always leads to the one that is on or next."""
    called_off: CallingOff | None = None
    """Why it is `finished` without having started."""


class EventPlace(Message):
    """A line of the standings: one person, or a fixed pair with the mean of its two scores."""

    rank: int | None
    """Null until a deck has been scored, and for someone who has yet to have a seat."""
    players: list[Player]
    """A deleted player's name is empty."""
    score: float
    decks_won: int
    """Those with a score above 0. More of them win a tie."""
    stood_in: int
    """Cards that a computer played for them. Fewer of those for each person win a tie that is left."""
    missed: int
    """Decks for which they had no seat."""
    withdrawn: bool
    played: bool = True
    """They have played a card of a scored deck themselves. Only then is there a cup."""
    away: bool = False
    """The latest round began without them, because they were not here."""


class NextEvent(Message):
    event: Id
    starts_at: int | None
    """Null if it starts by the organiser's word, which none of a series does."""


class EventView(EventSummary):
    code: str
    """Empty once it has finished."""
    organiser: Player | None
    """Null for the operator's."""
    pausing: bool
    """It will pause once this round is over."""
    waiting: bool = False
    """Nobody has come for its next round. It ends unless an absent entrant comes, or anyone enters again."""
    next: NextEvent | None = None
    """The one that follows it: in its series, or as "the same again"."""
    declined: list[Player] = []
    """Before the start: the first 50 of those who have said that they are not coming."""
    tables: int
    """Of the round, without those of computers alone."""
    tables_playing: int
    decks_scored: int
    """A deck is scored, and opened, once every table has finished it."""
    places: int
    """How many lines have a rank; before any has, how many there are."""
    lines: int = 0
    """How many lines the whole standings have."""
    standings: list[EventPlace]
    """Best first; before any score, in order of joining. A socket is sent the first 50."""


class EventSeat(Message):
    """Your chair for a round. Take it with `sit`."""

    type: Literal["event_seat"] = "event_seat"
    event: Id
    round: int
    table: Id
    chair: int


class EventPart(Message):
    """One player's part in a tournament."""

    organiser: bool = False
    state: EntrantState | None = None
    """Null unless they have joined."""
    has_sat: bool = False
    """They have had a seat in some round."""
    declined: bool = False
    """They have said that they are not coming."""
    away: bool = False
    """The latest round began without them, because they were not here."""
    place: EventPlace | None = None
    seat: EventSeat | None = None
    """While their table of this round is playing."""
    asked: Player | None = None
    """With fixed pairs: whom they have asked to be their partner, until that is returned."""
    asking: list[Player] = []


class EventUpdate(Message):
    type: Literal["event"] = "event"
    event: EventView
    remaining_ms: int | None
    """Until the next round starts, if it will by itself."""
    you: EventPart


class OwnEvent(EventSummary):
    organiser: bool
    seat: EventSeat | None


class Events(Message):
    listed: list[EventSummary]
    """Unfinished ones, at most 20, the soonest first. The operator's lead in their last hour."""
    own: list[OwnEvent]
    """Unfinished ones that the reader organises or is in."""
    invited: list[EventSummary] = []
    """Unfinished ones that follow one which the reader was in, until they say whether they are coming."""
    past: list[EventSummary]
    """The latest ten that the reader organised or was in."""


class EventOrder(Message):
    kind: OrderKind
    player: Id | None = None
    """Whom to remove."""


class EntryChoice(Message):
    partner: Id | None = None
    """With fixed pairs: two who choose each other are a pair."""
    coming: bool = True
    """False leaves the tournament, and before its start shows the others that you are not coming."""


class EventAdmission(Message):
    event: Id


class TablesEvent(Message):
    event: Id | None
    """Null unless the table is, or was, a tournament's."""


class DeckCommit(Message):
    number: int
    """From 0, across the rounds."""
    round: int
    commit: str
    open: bool


class DeckCommits(Message):
    decks: list[DeckCommit]


class TablePlay(Message):
    deal: Id
    seats: list[Player | None]
    """Null for a computer."""
    level: Level
    margin: int
    """The points of seats 0 and 2, minus those of seats 1 and 3."""
    stood_in: list[int]
    """By seat: how many of its 12 cards a computer played for its person."""


class OpenDeck(DeckCommit):
    deck: list[Card]
    salt: str
    dealer: int
    mean: float | None
    """Of the tables' margins; null if the tournament ended before the deck was scored."""
    tables: list[TablePlay]


class ScoreLine(Message):
    deck: int
    round: int
    deal: Id | None
    """Null if they had no seat, or if their table was closed before it came to this deck."""
    seat: int | None
    margin: int | None
    """Their side's."""
    mean: float | None
    """Of all the sides that held those cards."""
    stood_in: int
    score: float
    """The margin less the mean. A gain is cut by the share of their 12 cards that a computer played."""


class ScoreCard(Message):
    player: Player
    lines: list[ScoreLine]


class Placing(Message):
    """A player's place in a tournament. A private one's id, name and winners are only for its people."""

    event: Id | None
    name: str | None
    at: int
    rank: int
    places: int
    winners: list[Player]
