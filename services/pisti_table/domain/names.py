"""The names that a table shows, in its chairs and in its game."""

from pisti_protocol.internal.calls import Identity
from pisti_protocol.players import NO_NAME, Player
from pisti_table.domain.change import Change
from pisti_table.domain.heirs import hand_over
from pisti_table.domain.seating import leave


def rename(change: Change, identity: Identity, asked: int | None = None) -> None:
    """Signing up counts from the next game on. A player who has been deleted also leaves for good."""
    table = change.table
    if identity.heir:
        hand_over(change, identity.id, identity.heir, asked)
    if identity.account and (found := table.find(identity.id)) and not found[1].account:
        found[1].account = True
        change.relist()
    if identity.revision <= table.revisions.get(identity.id, 0):
        return
    player = (
        Player(id=identity.id, name=NO_NAME, engine=identity.engine) if identity.deleted else identity.player
    )
    for holder in table.holders():
        if holder.player and holder.player.id == player.id and holder.player != player:
            holder.player = player
            shown = table.known()
            table.revisions = {who: revision for who, revision in table.revisions.items() if who in shown}
            table.revisions[player.id] = identity.revision
            change.relist()
    if identity.deleted and (found := table.find(player.id)):
        leave(change, player.id, found[1].occupancy, for_good=True)
