"""A group's row, and who may read and change it."""

from secrets import compare_digest
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, update

from pisti_club import blocks_and_bans
from pisti_club.clock import now
from pisti_club.db.records import Records
from pisti_club.groups import invitations
from pisti_club.groups.tables import groups, members
from pisti_protocol.base import new_key
from pisti_protocol.errors import Refusal
from pisti_protocol.groups import Role
from pisti_protocol.internal.to_club_groups import AboutGroup, ByMember, Change
from pisti_protocol.text import clean_note, clean_title

KEEPERS: tuple[Role, ...] = ("founder", "keeper")
_PLAIN_NAME = "Pişti"
_ROLE = select(members.c.role).where(
    members.c.group_id == bindparam("group"), members.c.player == bindparam("player")
)


class StoredGroup(NamedTuple):
    id: str
    name: str
    key: str
    zone: str
    notice: str | None
    named_by: str | None
    notice_by: str | None
    played_at: int
    season: int
    season_began: int


GROUPS = Records(StoredGroup, groups)
_BY_ID = GROUPS.select.where(groups.c.id == bindparam("group"))


def find(connection: Connection, group: str) -> StoredGroup | None:
    return GROUPS.first(connection, _BY_ID, {"group": group})


def add(connection: Connection, group: str, name: str, zone: str, founder: str) -> None:
    made = StoredGroup(group, clean_title(name), new_key(), zone, None, founder, None, now(), 1, now())
    connection.execute(groups.insert(), made._asdict())


def role_of(connection: Connection, group: str, player: str | None) -> Role | None:
    role: Role | None = connection.scalar(_ROLE, {"group": group, "player": player})
    return role


def founder_of(connection: Connection, group: str) -> str:
    founding = select(members.c.player).where(members.c.group_id == group, members.c.role == "founder")
    founder: str = connection.execute(founding).scalar_one()
    return founder


def keepers_of(connection: Connection, group: str) -> set[str]:
    """The founder too. A group that has closed has none."""
    keeping = select(members.c.player).where(members.c.group_id == group, members.c.role.in_(KEEPERS))
    return set(connection.scalars(keeping))


def shown_notice(connection: Connection, group: StoredGroup) -> str | None:
    """None while its writer is banned."""
    return None if group.notice and group.notice_by in blocks_and_bans.banned(connection) else group.notice


def writers(connection: Connection, group: StoredGroup) -> tuple[str, str]:
    """Of its name and of its notice. The founder answers for a name whose writer is gone."""
    named_by = group.named_by or founder_of(connection, group.id)
    return named_by, group.notice_by or named_by


def admit(connection: Connection, ask: AboutGroup) -> tuple[StoredGroup, Role | None]:
    """A member, or a holder of the link. Nobody else learns that the group exists."""
    if not (group := find(connection, ask.group)):
        raise _no_group()
    if not (role := role_of(connection, group.id, ask.reader)):
        if not compare_digest(group.key, ask.key or ""):
            raise _no_group()
        require_unblocked(connection, group.id, ask.reader)
    if role == "removed":
        raise removed()
    return group, role


def require_unblocked(connection: Connection, group: str, player: str | None) -> None:
    """Nobody is told that they are blocked."""
    blockers = blocks_and_bans.blockers(connection, [player]).get(player) if player else None
    if blockers and founder_of(connection, group) in blockers:
        raise _no_group()


def require_member(connection: Connection, group: str, player: str) -> tuple[StoredGroup, Role | None]:
    return admit(connection, AboutGroup(group=group, reader=player))


def require_keeper(connection: Connection, group: str, player: str) -> tuple[StoredGroup, Role | None]:
    found, role = require_member(connection, group, player)
    if role not in KEEPERS:
        raise Refusal("not_keeper", "only a keeper of the group can do that")
    return found, role


def change(connection: Connection, ask: Change) -> None:
    """A text that is sent again unchanged keeps its writer."""
    (group, _), asked = require_keeper(connection, ask.group, ask.player), ask.change
    if asked.name is not None and (name := clean_title(asked.name)) != group.name:
        set_values(connection, group.id, name=name, named_by=ask.player)
    if asked.notice is not None:
        notice = clean_note(asked.notice) or None
        if not notice or notice != shown_notice(connection, group):
            set_values(connection, group.id, notice=notice, notice_by=notice and ask.player)
    if asked.setup:
        invitations.set_up(connection, group.id, asked.setup)


def replace_link(connection: Connection, ask: ByMember) -> None:
    require_keeper(connection, ask.group, ask.player)
    set_values(connection, ask.group, key=new_key())
    invitations.rekey(connection, ask.group)


def reset_texts(connection: Connection, group: str) -> None:
    set_values(connection, group, name=_PLAIN_NAME, named_by=None, notice=None, notice_by=None)


def set_values(connection: Connection, group: str, **values: object) -> None:
    connection.execute(update(groups).where(groups.c.id == group).values(values))


def close(connection: Connection, group: str) -> None:
    invitations.withdraw(connection, group)
    connection.execute(delete(groups).where(groups.c.id == group))


def removed() -> Refusal:
    return Refusal("removed", "a keeper removed you from this group", reason="group")


def _no_group() -> Refusal:
    return Refusal("no_group", "there is no such group, or its link has been replaced")
