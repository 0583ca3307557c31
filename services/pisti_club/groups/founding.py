"""A new group: by its name alone, or from a private table and its people."""

from contextlib import suppress

from sqlalchemy import Connection

from pisti_club import blocks_and_bans
from pisti_club.groups import invitations, members, records, yazboz
from pisti_club.invitations.records import INVITATIONS, StoredInvitation
from pisti_club.invitations.tables import invitations as all_invitations
from pisti_club.players import register
from pisti_protocol.errors import Refusal
from pisti_protocol.groups import GroupAdmission
from pisti_protocol.internal.to_club_groups import Found


def found(connection: Connection, ask: Found, zone: str) -> GroupAdmission:
    founder, kept = ask.founder.id, _invitation(connection, ask.new.table) if ask.new.table else None
    register.require_enrolled(connection, ask.founder)
    if kept and kept.group_id:
        _join_from_table(connection, kept.group_id, founder)
        return GroupAdmission(group=kept.group_id)
    if not records.find(connection, ask.group):
        records.add(connection, ask.group, ask.new.name, zone, founder)
        members.add(connection, ask.group, founder, "founder")
        if kept:
            _keep_table(connection, ask, kept)
        else:
            invitations.add(connection, ask.group, invitations.USUAL)
    return GroupAdmission(group=ask.group)


def _invitation(connection: Connection, table: str) -> StoredInvitation:
    if not (kept := INVITATIONS.find(connection, all_invitations.c.id == table)):
        raise Refusal("unavailable", "the club has yet to hear of that table")
    return kept


def _join_from_table(connection: Connection, group: str, player: str) -> None:
    """A seat at its table is as good as its link, which any member could have sent."""
    role = records.role_of(connection, group, player)
    if role == "removed":
        raise records.removed()
    if not role:
        records.require_unblocked(connection, group, player)
        members.add(connection, group, player)


def _keep_table(connection: Connection, ask: Found, kept: StoredInvitation) -> None:
    """Whoever sent the invitation keeps a say over it. Someone whose groups are full is left out."""
    people = [person for person in ask.present if not person.engine]
    undeleted = register.enrol(connection, people)
    present = [person.id for person in people if person.id in undeleted]
    left_out = {ask.founder.id} | blocks_and_bans.apart_from(connection, ask.founder.id)
    for player in dict.fromkeys([kept.host, *present]):
        if player and player not in left_out:
            with suppress(Refusal):
                members.add(connection, ask.group, player, "keeper" if player == kept.host else "member")
    for player in set(kept.removed) - {kept.host, *present}:
        members.put(connection, ask.group, player, "removed")
    invitations.adopt(connection, ask.group, kept)
    invitations.note_removals(connection, ask.group)
    yazboz.count_earlier(connection, ask.group, kept.id, present)
