"""Invitations' rows. A table's letters bring its setup; a new key is made here."""

from collections.abc import Sequence
from secrets import compare_digest
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, case, cast, delete, or_, select, true, update

from pisti_club.clock import DAY, now
from pisti_club.db.engine import insert
from pisti_club.db.records import Records
from pisti_club.invitations.tables import invitations
from pisti_club.players import register
from pisti_protocol.errors import Refusal
from pisti_protocol.http import Admission, Invitation, Invitations
from pisti_protocol.internal.invitations import CODE_LENGTH, InvitationUse, KeptInvitation, Rekey, new_invite
from pisti_protocol.internal.to_club import OwnInvitation
from pisti_protocol.options import ChairKind, Options, Setup
from pisti_protocol.text import clean_code
from pisti_protocol.views import Invite

LASTS_MS = 30 * DAY
_LISTED = 50
_AT_ONCE = 500
_ROW = invitations.c


class StoredInvitation(NamedTuple):
    id: str
    host: str | None
    key: str
    code: str
    revision: int
    others: list[ChairKind]
    options: Options
    removed: list[str]
    used_at: int
    filled: bool

    @property
    def invite(self) -> Invite:
        return Invite(key=self.key, code=self.code)

    @property
    def setup(self) -> Setup:
        return Setup(others=self.others, options=self.options)

    @property
    def shown(self) -> Invitation:
        return Invitation(table=self.id, invite=self.invite, setup=self.setup, until=self.used_at + LASTS_MS)


_INVITATIONS = Records(StoredInvitation, invitations)


def note_uses(connection: Connection, uses: Sequence[InvitationUse]) -> None:
    """Letters come in any order, and may come again."""
    if not uses:
        return
    named = {who for use in uses for who in (use.invitation.host, *use.invitation.removed)}
    successors = register.successors(connection, named)
    for use in uses:
        kept = use.invitation
        latest = {
            "others": kept.setup.others,
            "options": kept.setup.options,
            "removed": list(dict.fromkeys(filter(None, map(successors.get, kept.removed)))),
            "used_at": use.at,
            "filled": kept.filled,
        }
        host = successors[kept.host]
        upsert = insert(connection, invitations).values(
            id=kept.table, host=host, revision=kept.revision, **kept.invite.model_dump(), **latest
        )
        # The table may have opened with a key that was being replaced.
        replaced = _ROW.revision > kept.revision
        removed = case((replaced, _ROW.removed), else_=upsert.excluded.removed)
        change = latest | {"untold": or_(_ROW.untold, replaced), "removed": removed}
        connection.execute(
            upsert.on_conflict_do_update(index_elements=["id"], set_=change, where=_ROW.used_at <= use.at)
        )


def find(connection: Connection, admission: Admission) -> KeptInvitation:
    row = _INVITATIONS.find(connection, _ROW.id == admission.table, *_valid())
    if not row or not compare_digest(row.key, admission.key):
        raise _gone()
    return KeptInvitation(
        table=row.id,
        invite=row.invite,
        revision=row.revision,
        host=row.host,
        setup=row.setup,
        filled=row.filled,
        removed=row.removed,
        removed_guests=list(register.named(connection, row.removed).values()) if row.removed else [],
    )


def by_code(connection: Connection, typed: str) -> Admission:
    row = _INVITATIONS.find(connection, _ROW.code == clean_code(typed, CODE_LENGTH), *_valid())
    if not row:
        raise Refusal("wrong_code", "no table has that code")
    return Admission(table=row.id, key=row.key)


def of_host(connection: Connection, player: str) -> Invitations:
    """A table that was set with no chair for a friend invites nobody."""
    for_friends = or_(_ROW.filled, cast(_ROW.others, Text).contains("human"))
    own = _INVITATIONS.select.where(_ROW.host == player, *_valid(), for_friends)
    rows = _INVITATIONS.all(connection, own.order_by(_ROW.used_at.desc()).limit(_LISTED))
    return Invitations(invitations=[row.shown for row in rows])


def replace(connection: Connection, own: OwnInvitation, *, withdraw: bool = False) -> Invitation:
    """Withdrawn, it has a new key too, so that the old link fails at once even if its table is open."""
    change = new_invite().model_dump() | {"revision": _ROW.revision + 1, "untold": True, "removed": []}
    changing = update(invitations).where(_ROW.id == own.table, _ROW.host == own.player, *_valid())
    changed = connection.execute(changing.values(change | {"host": None} if withdraw else change)).rowcount
    if not (changed and (row := _INVITATIONS.find(connection, _ROW.id == own.table))):
        raise _gone()
    return row.shown


def untold(connection: Connection) -> list[Rekey]:
    rows = _INVITATIONS.all(connection, _INVITATIONS.select.where(_ROW.untold == true()).limit(_AT_ONCE))
    return [Rekey(table=row.id, invite=row.invite, revision=row.revision) for row in rows]


def mark_told(connection: Connection, told: Rekey) -> None:
    unchanged = (_ROW.id == told.table, _ROW.revision == told.revision)
    connection.execute(update(invitations).where(*unchanged).values(untold=False))


def expired(connection: Connection) -> list[str]:
    return list(connection.scalars(select(_ROW.id).where(_ROW.used_at < now() - LASTS_MS).limit(_AT_ONCE)))


def delete_expired(connection: Connection, tables: list[str]) -> None:
    connection.execute(delete(invitations).where(_ROW.id.in_(tables), _ROW.used_at < now() - LASTS_MS))


def _valid() -> tuple[ColumnElement[bool], ...]:
    return _ROW.host.is_not(None), _ROW.used_at >= now() - LASTS_MS


def _gone() -> Refusal:
    return Refusal("no_table", "that table has closed, and its link has lapsed or been replaced")
