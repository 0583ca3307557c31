"""What the gateways and the lobby ask the club about groups."""

from pisti_protocol import groups
from pisti_protocol.base import Id, Key, Message
from pisti_protocol.internal.calls import AboutPlayer, Call, Nothing, Topic
from pisti_protocol.internal.invitations import KeptInvitation
from pisti_protocol.players import Player


class Found(Message):
    group: Id
    founder: Player
    new: groups.NewGroup
    present: list[Player] = []
    """The people at `new.table`."""


class AboutGroup(Message):
    group: Id
    reader: Id | None
    key: Key | None = None


class AboutSeason(AboutGroup):
    number: int


class Join(Message):
    group: Id
    player: Player
    key: Key | None


class ByMember(Message):
    group: Id
    player: Id


class Change(ByMember):
    change: groups.GroupChange


class SetRole(ByMember):
    other: Id
    role: groups.Role


class CloseSeason(ByMember):
    number: int


class AskTables(ByMember):
    at_least: int = 1
    """More are made if the group has fewer."""


class Tables(Message):
    invitations: list[KeptInvitation]
    """The oldest first."""


class TableOpened(Message):
    """From a table, at most once."""

    group: Id
    player: Player


class Ways(Message):
    """What a gateway needs to show who is at the tables."""

    keys: dict[Id, dict[Id, Key]]
    """By group, and then by table."""
    apart: set[Id]
    """Those whom the reader is not shown there."""


class Shown(Ways):
    group: groups.Group


class Listed(Ways):
    own: groups.OwnGroups


FOUND = Call("pisti.club.group.found", Found, groups.GroupAdmission, unique=True)
LIST = Call("pisti.club.group.list", AboutPlayer, Listed)
SHOW = Call("pisti.club.group.show", AboutGroup, Shown)
CHANGE = Call("pisti.club.group.change", Change, Nothing)
REPLACE_LINK = Call("pisti.club.group.replace_link", ByMember, Nothing)
JOIN = Call("pisti.club.group.join", Join, Nothing)
LEAVE = Call("pisti.club.group.leave", ByMember, Nothing)
MEMBERS = Call("pisti.club.group.members", AboutGroup, groups.Members)
SET_ROLE = Call("pisti.club.group.set_role", SetRole, Nothing)
TABLES = Call("pisti.club.group.tables", AskTables, Tables)
TABLE_OPENED = Topic("pisti.club.group.table_opened", TableOpened)
YAZBOZ = Call("pisti.club.group.yazboz", AboutGroup, groups.Yazboz)
SEASON = Call("pisti.club.group.season", AboutSeason, groups.Season)
CLOSE_SEASON = Call("pisti.club.group.close_season", CloseSeason, Nothing)
