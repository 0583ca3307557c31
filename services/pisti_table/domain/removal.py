"""A host removes a guest, and may let them back."""

from pisti_protocol.errors import Refusal
from pisti_protocol.players import NO_NAME, Player
from pisti_table.domain.change import Change
from pisti_table.domain.invitation import note_removals
from pisti_table.domain.seating import unseat
from pisti_table.domain.state import RemovedGuest, Table

_REMEMBERED = 32


def remove(change: Change, player: str) -> None:
    change.require_phase("waiting", "finished")
    table = change.table
    found = table.find(player)
    if not found or found[0] == table.host:
        raise Refusal("stale", "no guest of that id sits here")
    table.removed.append(player)
    table.removed_guests.append(RemovedGuest(found[1].player))
    table.forget_removals(table.removed[:-_REMEMBERED])
    note_removals(change, player)
    unseat(change, found[0], "removed")


def readmit(change: Change, player: str) -> None:
    change.require_phase("waiting", "finished")
    table = change.table
    if player not in table.removed:
        return
    if all(guest.id != player for guest in readmissible(table)):
        raise Refusal("not_host", "only whoever sent the invitation can let that player back")
    table.forget_removals([player])
    note_removals(change)
    change.relist()


def readmissible(table: Table) -> list[Player]:
    """Whom the host may let back. A guest who hosts cannot overrule the inviter."""
    host = table.chairs[table.host].player
    if not (table.removed and host) or table.spec.sealed:
        return []
    kept = table.invitation
    barred = (*kept.removed, *table.removed_in_private) if kept and kept.host != host.id else ()
    known = {guest.player.id: guest.player for guest in table.removed_guests}
    guests = (known.get(player) or Player(id=player, name="") for player in table.removed)
    return [guest for guest in guests if guest.id not in barred and guest.name != NO_NAME]
