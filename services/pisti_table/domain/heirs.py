"""A guest who is brought along to an account: all that was theirs at a table becomes the account's."""

from pisti_protocol.internal.calls import Identity
from pisti_protocol.players import NO_NAME, Player
from pisti_table.domain.change import Change
from pisti_table.domain.state import Table


def hand_over(change: Change, guest: str, heir: Identity, asked: int | None = None) -> None:
    """A seat that cannot go along stays the guest's, who is about to be deleted.

    The seat counts as `asked` for then, which tells the lobby which of two seats to keep.
    """
    table = change.table
    if guest not in table.known():
        return
    if _seat_goes_along(table, guest, heir.id):
        _exchange(table, guest, heir)
        if found := table.find(heir.id):
            found[1].account = True
            found[1].asked = found[1].asked if asked is None else asked
    elif (own := table.find(heir.id)) and (theirs := table.find(guest)) and theirs[0] == table.host:
        table.host = own[0]
    _hand_over_lists(change, guest, heir.id)
    change.relist()


def _seat_goes_along(table: Table, guest: str, heir: str) -> bool:
    """One player holds one chair. The account keeps its own, unless only the guest's is being played."""
    if heir in table.removed:
        return False
    chairs = {chair.occupant.player.id: chair.occupant for chair in table.chairs if chair.occupant}
    if not (guest in chairs and heir in chairs):
        return True
    return (chairs[heir].gone or chairs[heir].left) and not (chairs[guest].gone or chairs[guest].left)


def _exchange(table: Table, guest: str, heir: Identity) -> None:
    """A chair that the account gives up for the guest's is left to the deleted guest."""
    players = {guest: heir.player}
    if {guest, heir.id} <= {chair.player.id for chair in table.chairs if chair.player}:
        players[heir.id] = Player(id=guest, name=NO_NAME)
    for holder in table.holders():
        if holder.player:
            holder.player = players.get(holder.player.id, holder.player)
    table.revisions[heir.id] = max(heir.revision, table.revisions.get(heir.id, 0))
    if game := table.game:
        ids = {old: new.id for old, new in players.items()}
        game.absent = [ids.get(player, player) for player in game.absent]
        game.left_alone = [ids.get(player, player) for player in game.left_alone]
        game.went = {ids.get(player, player): number for player, number in game.went.items()}


def _hand_over_lists(change: Change, guest: str, heir: str) -> None:
    table = change.table
    seated = table.find(heir) is not None

    def passed_on(players: list[str]) -> list[str]:
        renamed = (heir if player == guest else player for player in players if player != guest or not seated)
        return list(dict.fromkeys(renamed))

    table.removed, table.removed_in_private = passed_on(table.removed), passed_on(table.removed_in_private)
    if (lapse := table.lapsed.pop(guest, None)) and not seated:
        table.lapsed[heir] = lapse
    if wins := table.tally.pop(guest, 0):
        table.tally[heir] = table.tally.get(heir, 0) + wins
    if (kept := table.invitation) and guest in (kept.host, *kept.removed):
        kept.host, kept.removed = heir if kept.host == guest else kept.host, passed_on(kept.removed)
        change.invitation_used = True
