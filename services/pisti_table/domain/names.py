"""The names that a table shows, in its chairs and in its game."""

from pisti_protocol.internal.calls import Standing
from pisti_protocol.players import NO_NAME, Player
from pisti_table.domain.change import Change
from pisti_table.domain.heirs import hand_over
from pisti_table.domain.seating import leave


def rename(change: Change, standing: Standing, asked: int | None = None) -> None:
    """Signing up counts from the next game on. A player who has been deleted also leaves for good."""
    table = change.table
    if standing.heir:
        hand_over(change, standing.id, standing.heir, asked)
    if standing.account and (found := table.find(standing.id)) and not found[1].account:
        found[1].account = True
        change.relist()
    if standing.revision <= table.revisions.get(standing.id, 0):
        return
    player = (
        Player(id=standing.id, name=NO_NAME, engine=standing.engine) if standing.deleted else standing.player
    )
    for holder in table.holders():
        if holder.player and holder.player.id == player.id and holder.player != player:
            holder.player = player
            shown = table.known()
            table.revisions = {who: revision for who, revision in table.revisions.items() if who in shown}
            table.revisions[player.id] = standing.revision
            change.relist()
    if standing.deleted and (found := table.find(player.id)):
        leave(change, player.id, found[1].occupancy, for_good=True)
