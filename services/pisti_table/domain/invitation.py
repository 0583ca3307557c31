"""A private table's invitation, which the club keeps while the table is closed."""

from pisti_protocol.internal.invitations import KeptInvitation, new_invite
from pisti_protocol.options import Setup
from pisti_table.domain.change import Change
from pisti_table.domain.state import Table


def note_setup(change: Change, setup: Setup) -> None:
    """A guest who hosts in the inviter's absence changes this sitting alone."""
    table, host = change.table, change.table.chairs[change.table.host].player
    assert host
    if not setup.options.private or table.spec.sealed:
        return
    if not table.invitation:
        table.invitation = KeptInvitation(table=table.id, invite=new_invite(), host=host.id, setup=setup)
    elif table.invitation.host == host.id:
        table.invitation.setup, table.invitation.filled, table.invitation.unfilled = setup, False, None
    change.invitation_used = True


def note_line_up(change: Change) -> None:
    """The inviter has changed who sits where, without the menu."""
    table, kept = change.table, change.table.invitation
    if not (kept and kept.host and kept.host == change.actor and table.options.private):
        return
    seat, _ = change.seat_of(kept.host)
    others = [chair.kind for chair in table.chairs[seat + 1 :] + table.chairs[:seat]]
    if len(others) == len(kept.setup.others) and others != kept.setup.others:
        if table.filled != kept.filled:
            kept.unfilled = kept.setup.others if table.filled else None
        kept.setup, kept.filled = Setup(others=others, options=kept.setup.options), table.filled
        change.invitation_used = True


def note_removals(change: Change, added: str | None = None) -> None:
    invitation = change.table.invitation
    if invitation and invitation.host == change.actor:
        invitation.removed = [each for each in change.table.removed if each in (*invitation.removed, added)]
        change.invitation_used = True


def is_inviter(table: Table, player: str) -> bool:
    return bool(table.invitation and table.invitation.host == player)
