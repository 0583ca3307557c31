"""A group's tables. Each is an invitation that has the group in place of a host, and never lapses."""

from sqlalchemy import Connection, select, update

from pisti_club.clock import now
from pisti_club.groups.tables import members
from pisti_club.invitations.records import INVITATIONS, StoredInvitation
from pisti_club.invitations.tables import invitations
from pisti_protocol.base import new_id
from pisti_protocol.internal.invitations import new_invite
from pisti_protocol.options import Options, Setup

USUAL = Setup(others=["human"] * 3, options=Options(private=True))
# As many as a table remembers. Those who were removed earlier do not know the present key.
_REMOVED = 32
_ROW = invitations.c
_NEWS = {"revision": _ROW.revision + 1, "untold": True}


def of_group(connection: Connection, group: str) -> list[StoredInvitation]:
    """The oldest first."""
    own = INVITATIONS.select.where(_ROW.group_id == group)
    return INVITATIONS.all(connection, own.order_by(_ROW.used_at, _ROW.id))


def add(connection: Connection, group: str, setup: Setup, after: int = 0) -> None:
    row = {"id": new_id(), "group_id": group, "revision": 0, "used_at": max(now(), after + 1)}
    row |= {"removed": _removed(connection, group), **new_invite().model_dump(), **_columns(setup)}
    connection.execute(invitations.insert(), row)


def adopt(connection: Connection, group: str, kept: StoredInvitation) -> None:
    """Its link goes on working. Computers that came by Fill are no part of the group's usual game."""
    usual = kept.setup
    if kept.filled:
        usual = Setup(others=kept.unfilled or ["human"] * len(kept.others), options=kept.options)
    change = _NEWS | {"group_id": group, "host": None, "unfilled": None} | _columns(usual)
    connection.execute(update(invitations).where(_ROW.id == kept.id).values(change))


def set_up(connection: Connection, group: str, setup: Setup) -> None:
    connection.execute(update(invitations).where(_ROW.group_id == group).values(_columns(setup)))


def note_removals(connection: Connection, group: str) -> None:
    change = _NEWS | {"removed": _removed(connection, group)}
    connection.execute(update(invitations).where(_ROW.group_id == group).values(change))


def rekey(connection: Connection, group: str, **change: object) -> None:
    for table in of_group(connection, group):
        values = _NEWS | new_invite().model_dump() | change
        connection.execute(update(invitations).where(_ROW.id == table.id).values(values))


def withdraw(connection: Connection, group: str) -> None:
    rekey(connection, group, group_id=None, removed=[], used_at=now())


def _columns(setup: Setup) -> dict[str, object]:
    """Its computers give their chairs to members who come."""
    options = setup.options.model_copy(update={"private": True})
    return {"others": setup.others, "options": options, "filled": "computer" in setup.others}


def _removed(connection: Connection, group: str) -> list[str]:
    removed = select(members.c.player).where(members.c.group_id == group, members.c.role == "removed")
    return list(connection.scalars(removed.order_by(members.c.since.desc()).limit(_REMOVED)))
