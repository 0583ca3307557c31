"""Joining and leaving a group, and its members' roles. It always has one founder."""

from sqlalchemy import Connection, delete, func, select

from pisti_club import blocks_and_bans
from pisti_club.clock import now
from pisti_club.db.engine import upsert
from pisti_club.groups import evenings, invitations, records
from pisti_club.groups.tables import members
from pisti_club.players import register
from pisti_protocol.errors import Refusal
from pisti_protocol.groups import MOST_GROUPS, MOST_MEMBERS, Role
from pisti_protocol.internal.to_club_groups import AboutGroup, ByMember, Join, SetRole

_ROW = members.c
CURRENT = _ROW.role != "removed"
# Of a guest's role and their heir's, the later here stays. Signing in is no way back for the removed.
_PRECEDENCE: tuple[Role | None, ...] = (None, "member", "removed", "keeper", "founder")


def join(connection: Connection, ask: Join) -> None:
    _, role = records.admit(connection, AboutGroup(group=ask.group, reader=ask.player.id, key=ask.key))
    if not role:
        register.require_enrolled(connection, ask.player)
        add(connection, ask.group, ask.player.id)


def add(connection: Connection, group: str, player: str, role: Role = "member") -> None:
    if (
        connection.execute(select(func.count()).where(_ROW.player == player, CURRENT)).scalar_one()
        >= MOST_GROUPS
    ):
        advice = f"a player is in at most {MOST_GROUPS} groups: leave one first"
        raise Refusal("list_full", advice, reason="groups")
    if (
        connection.execute(select(func.count()).where(_ROW.group_id == group, CURRENT)).scalar_one()
        >= MOST_MEMBERS
    ):
        raise Refusal("group_full", f"a group has at most {MOST_MEMBERS} members")
    put(connection, group, player, role)


def put(connection: Connection, group: str, player: str, role: Role) -> None:
    """`since` orders the members by when they joined, and the removed by when they were removed."""
    latest = connection.scalar(select(func.max(_ROW.since)).where(_ROW.group_id == group)) or 0
    row = {"group_id": group, "player": player, "role": role, "since": max(now(), latest + 1)}
    changing = ("role", "since") if role == "removed" else ("role",)
    connection.execute(upsert(connection, members, replace=changing), row)


def leave(connection: Connection, ask: ByMember) -> None:
    if records.role_of(connection, ask.group, ask.player) not in (None, "removed"):
        drop(connection, ask.group, ask.player)


def drop(connection: Connection, group: str, player: str) -> None:
    """The longest-standing keeper, or else member, follows a founder. Without one the group closes."""
    role = records.role_of(connection, group, player)
    connection.execute(delete(members).where(_ROW.group_id == group, _ROW.player == player))
    if role == "founder":
        order = (~blocks_and_bans.not_banned(_ROW.player), _ROW.role != "keeper", _ROW.since)
        others = select(_ROW.player).where(_ROW.group_id == group, CURRENT)
        if not (heir := connection.scalar(others.order_by(*order).limit(1))):
            evenings.note_closing(connection, group)
            records.close(connection, group)
            return
        put(connection, group, heir, "founder")
    if role in records.KEEPERS:
        evenings.note_roles(connection, group)


def set_role(connection: Connection, ask: SetRole) -> None:
    _, own = records.require_keeper(connection, ask.group, ask.player)
    if not (old := records.role_of(connection, ask.group, ask.other)) or ask.other == ask.player:
        raise Refusal("no_player", "no other member has that id")
    if own != "founder" and (old in records.KEEPERS or ask.role in records.KEEPERS):
        raise Refusal("not_keeper", "only the founder decides who keeps the group", reason="founder")
    if old == ask.role:
        return
    (add if old == "removed" else put)(connection, ask.group, ask.other, ask.role)
    if ask.role == "founder":
        put(connection, ask.group, ask.player, "keeper")
    if "removed" in (old, ask.role):
        invitations.note_removals(connection, ask.group)
    if ask.role == "removed":
        invitations.rekey(connection, ask.group)
    evenings.note_roles(connection, ask.group)


def erase(connection: Connection, player: str) -> None:
    for group in _groups_of(connection, player):
        drop(connection, group, player)


def hand_over(connection: Connection, guest: str, heir: str) -> None:
    """The heir may then be in more groups than one can join."""
    for group in _groups_of(connection, guest):
        roles = [records.role_of(connection, group, who) for who in (guest, heir)]
        role = max(roles, key=_PRECEDENCE.index)
        both = (_ROW.group_id == group, _ROW.player.in_((guest, heir)))
        since = min(connection.scalars(delete(members).where(*both).returning(_ROW.since)))
        connection.execute(
            members.insert(), {"group_id": group, "player": heir, "role": role, "since": since}
        )
        if "removed" in roles:
            invitations.note_removals(connection, group)
    # The guest may have entered the evening of a group that has removed the heir.
    for group in _groups_of(connection, heir):
        evenings.note_roles(connection, group)


def _groups_of(connection: Connection, player: str) -> list[str]:
    return list(connection.scalars(select(_ROW.group_id).where(_ROW.player == player)))
