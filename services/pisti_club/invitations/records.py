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
    unfilled: list[ChairKind] | None
    group_id: str | None

    @property
    def invite(self) -> Invite:
        return Invite(key=self.key, code=self.code)

    @property
    def setup(self) -> Setup:
        return Setup(others=self.others, options=self.options)

    @property
    def kept(self) -> KeptInvitation:
        return KeptInvitation(
            table=self.id,
            invite=self.invite,
            revision=self.revision,
            group=self.group_id,
            host=self.host,
            setup=self.setup,
            filled=self.filled,
            unfilled=self.unfilled,
            removed=self.removed,
        )

    @property
    def shown(self) -> Invitation:
        return Invitation(table=self.id, invite=self.invite, setup=self.setup, until=self.used_at + LASTS_MS)


INVITATIONS = Records(StoredInvitation, invitations)


def note_uses(connection: Connection, uses: Sequence[InvitationUse]) -> None:
    """Letters come in any order, and may come again."""
    if not uses:
        return
    named = {who for use in uses for who in (use.invitation.host, *use.invitation.removed) if who}
    successors = register.successors(connection, named)
    of_group: ColumnElement[bool] = _ROW.group_id.is_not(None)
    for use in uses:
        kept = use.invitation
        latest = {
            "others": kept.setup.others,
            "options": kept.setup.options,
            "removed": list(dict.fromkeys(filter(None, map(successors.get, kept.removed)))),
            "used_at": use.at,
            "filled": kept.filled,
            "unfilled": kept.unfilled,
        }
        host = kept.host and successors[kept.host]
        upsert = insert(connection, invitations).values(
            id=kept.table, host=host, revision=kept.revision, **kept.invite.model_dump(), **latest
        )
        # The table may have opened with a key that was being replaced.
        replaced = _ROW.revision > kept.revision
        stays = dict.fromkeys(latest, of_group) | {"removed": of_group | replaced}
        change = {name: case((stay, _ROW[name]), else_=upsert.excluded[name]) for name, stay in stays.items()}
        connection.execute(
            upsert.on_conflict_do_update(
                index_elements=["id"],
                set_=change | {"untold": or_(_ROW.untold, replaced)},
                where=of_group | (_ROW.used_at <= use.at),
            )
        )


def find(connection: Connection, admission: Admission) -> KeptInvitation:
    row = INVITATIONS.find(connection, _ROW.id == admission.table, _valid())
    if not row or not compare_digest(row.key, admission.key):
        raise _gone()
    kept = row.kept
    if row.removed:
        kept.removed_guests = list(register.named(connection, row.removed).values())
    return kept


def by_code(connection: Connection, typed: str) -> Admission:
    row = INVITATIONS.find(connection, _ROW.code == clean_code(typed, CODE_LENGTH), _valid())
    if not row:
        raise Refusal("wrong_code", "no table has that code")
    return Admission(table=row.id, key=row.key)


def of_host(connection: Connection, player: str) -> Invitations:
    """A table that was set with no chair for a friend invites nobody."""
    for_friends = or_(_ROW.filled, cast(_ROW.others, Text).contains("human"))
    own = INVITATIONS.select.where(_ROW.host == player, _valid(), for_friends)
    rows = INVITATIONS.all(connection, own.order_by(_ROW.used_at.desc()).limit(_LISTED))
    return Invitations(invitations=[row.shown for row in rows])


def replace(connection: Connection, own: OwnInvitation, *, withdraw: bool = False) -> Invitation:
    """Withdrawn, it has a new key too, so that the old link fails at once even if its table is open."""
    change = new_invite().model_dump() | {"revision": _ROW.revision + 1, "untold": True, "removed": []}
    changing = update(invitations).where(_ROW.id == own.table, _ROW.host == own.player, _valid())
    changed = connection.execute(changing.values(change | {"host": None} if withdraw else change)).rowcount
    if not (changed and (row := INVITATIONS.find(connection, _ROW.id == own.table))):
        raise _gone()
    return row.shown


def untold(connection: Connection) -> list[Rekey]:
    rows = INVITATIONS.all(connection, INVITATIONS.select.where(_ROW.untold == true()).limit(_AT_ONCE))
    return [Rekey.model_validate(vars(row.kept)) for row in rows]


def mark_told(connection: Connection, *told: Rekey) -> None:
    for order in told:
        unchanged = (_ROW.id == order.table, _ROW.revision == order.revision)
        connection.execute(update(invitations).where(*unchanged).values(untold=False))


def expired(connection: Connection) -> list[str]:
    return list(connection.scalars(select(_ROW.id).where(_lapsed()).limit(_AT_ONCE)))


def delete_expired(connection: Connection, tables: list[str]) -> None:
    connection.execute(delete(invitations).where(_ROW.id.in_(tables), _lapsed()))


def _lapsed() -> ColumnElement[bool]:
    return _ROW.group_id.is_(None) & (_ROW.used_at < now() - LASTS_MS)


def _valid() -> ColumnElement[bool]:
    return (_ROW.host.is_not(None) | _ROW.group_id.is_not(None)) & ~_lapsed()


def _gone() -> Refusal:
    return Refusal("no_table", "that table has closed, and its link has lapsed or been replaced")
