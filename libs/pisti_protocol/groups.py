"""The HTTP bodies of groups: people who play together, with their tables, yazboz and seasons."""

from typing import Literal

from pydantic import ConfigDict

from pisti_protocol.base import Id, Key, Message
from pisti_protocol.events import EventSummary
from pisti_protocol.options import Setup
from pisti_protocol.players import Player
from pisti_protocol.views import ChairView, Phase

MOST_MEMBERS = 1000
MOST_GROUPS = 20
KEY_HEADER = "Pisti-Key"
"""Carries the key of a group's link. In a query, proxies would log it."""

Role = Literal["founder", "keeper", "member", "removed"]


class NewGroup(Message):
    model_config = ConfigDict(extra="forbid")

    name: str
    zone: str | None = None
    """Such as Europe/Berlin: where its evenings and months are counted. If unknown, the site's."""
    table: Id | None = None
    """A private table at which you sit. It becomes the group's, and its people the members.
    If it is a group's already, you join that one."""


class GroupAdmission(Message):
    group: Id


class GroupChange(Message):
    """What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid")

    name: str | None = None
    notice: str | None = None
    """Empty to take it down."""
    setup: Setup | None = None
    """For tables that open from now on. They are private whatever it says."""


class GroupTable(Message):
    """An open table. A member can `watch` it or `sit` at it with its key."""

    table: Id
    key: Key | None
    """Only for members."""
    phase: Phase
    chairs: list[ChairView]


class OwnGroup(Message):
    id: Id
    name: str
    members: int
    tables: list[GroupTable]
    """Those at which someone sits."""
    events: list[EventSummary]
    """Its unfinished tournaments, the soonest first."""


class OwnGroups(Message):
    groups: list[OwnGroup]
    """The one that played last comes first."""


class PinnedNotice(Message):
    text: str
    by: Player


class PastSeason(Message):
    number: int
    ended: int
    winners: list[Player]
    """A deleted player's name is empty."""


class Group(OwnGroup):
    role: Role | None
    """The reader's; null for someone who only has the link."""
    key: Key
    """Its link is `/g/ID#KEY`."""
    named_by: Player
    """Whom a report of its name is about."""
    notice: PinnedNotice | None
    setup: Setup
    zone: str
    season: int
    """The number of the open season, from 1."""
    past_seasons: list[PastSeason]
    """The latest first."""


class Member(Message):
    player: Player
    role: Role


class Members(Message):
    members: list[Member]
    """The founder, the keepers, then the others as they joined. Keepers are also shown the removed."""


class RoleChoice(Message):
    role: Role
    """`founder` hands the group on, and makes you a keeper."""


class Tally(Message):
    players: list[Player]
    """One person, or a pair."""
    games: int
    wins: int
    pistis: int


class Contest(Message):
    sides: tuple[Tally, Tally]
    """Their games against each other. The reader's side comes first."""


class YazbozPage(Message):
    people: list[Tally]
    """The 50 with the most wins, and then the reader if they are not among them."""
    pairs: list[Tally]
    """The 10 with the most wins."""
    contests: list[Contest]
    """The 6 that were played most often."""


class Yazboz(Message):
    """The finished games at the group's tables that had two people or more."""

    tonight: YazbozPage
    """An evening lasts until six in the morning."""
    month: YazbozPage
    all_time: YazbozPage


class SeasonEvening(Message):
    event: Id
    at: int
    """When the tournament ended."""


class SeasonLine(Message):
    rank: int
    player: Player
    """A deleted player's name is empty."""
    points: list[int]
    """By evening: 1 for playing, and 1 for each person who was placed below. 0 for a missed one."""
    dropped: int | None
    """Which evening does not count: their worst, once the season has two."""
    total: int


class Season(Message):
    number: int
    began: int
    ended: int | None
    evenings: list[SeasonEvening]
    """The oldest first."""
    lines: list[SeasonLine]
    """Best first. A tie goes to the better dropped evening, and is otherwise shared."""
