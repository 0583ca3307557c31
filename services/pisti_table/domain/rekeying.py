"""The club's word on a private table: its key, its group, and whom that has removed."""

from pisti_protocol.internal.invitations import Rekey
from pisti_table.domain.change import Change
from pisti_table.domain.seating import unseat


def rekey(change: Change, order: Rekey) -> None:
    """Whoever is seated stays, and is shown the new link. A host's new link is open to the removed.

    Someone whom a group has removed loses their chair, but first plays a running game out, without the link.
    """
    table, invitation = change.table, change.table.invitation
    if not invitation or order.revision <= invitation.revision:
        return
    if table.options.private:
        table.forget_removals({*(invitation.removed if order.group else table.removed)} - {*order.removed})
    table.removed += [player for player in order.removed if player not in table.removed]
    invitation.invite, invitation.revision = order.invite, order.revision
    invitation.group, invitation.removed = order.group, list(order.removed)
    if order.group:
        invitation.host = None
    table.lapsed.clear()
    table.begin_period()
    change.relist()
    for seat, occupant in list(table.seated()):
        if occupant.player.id in order.removed and not table.in_game:
            unseat(change, seat, "removed")
