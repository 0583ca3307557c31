"""A private table's invitation, which the club keeps while the table is closed."""

from pisti_protocol.internal.invitations import KeptInvitation, Rekey, new_invite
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
        table.invitation.setup = setup
    change.invitation_used = True


def note_removal(change: Change, player: str) -> None:
    invitation = change.table.invitation
    if invitation and invitation.host == change.actor:
        invitation.removed = [each for each in change.table.removed if each in (*invitation.removed, player)]
        change.invitation_used = True


def rekey(change: Change, order: Rekey) -> None:
    """Whoever is seated stays, and is shown the new link."""
    invitation = change.table.invitation
    if invitation and order.revision > invitation.revision:
        invitation.invite, invitation.revision = order.invite, order.revision
        change.table.lapsed.clear()
        change.table.begin_period()
        change.relist()


def is_inviter(table: Table, player: str) -> bool:
    return bool(table.invitation and table.invitation.host == player)
