"""The names that a table shows, in its chairs and in its game."""

from pisti_protocol.internal.calls import Standing
from pisti_protocol.players import NO_NAME, Player
from pisti_protocol.results import Stint
from pisti_table.domain.change import Change
from pisti_table.domain.seating import leave
from pisti_table.domain.state import Occupant, Table


def named(table: Table) -> list[str]:
    return sorted({holder.player.id for holder in _holders(table) if holder.player})


def rename(change: Change, standing: Standing) -> None:
    """Signing up counts from the next game on. A player who has been deleted also leaves for good."""
    table = change.table
    if standing.account and (found := table.find(standing.id)) and not found[1].account:
        found[1].account = True
        change.relist()
    if standing.revision <= table.revisions.get(standing.id, 0):
        return
    player = (
        Player(id=standing.id, name=NO_NAME, engine=standing.engine) if standing.deleted else standing.player
    )
    for holder in _holders(table):
        if holder.player and holder.player.id == player.id and holder.player != player:
            holder.player = player
            shown = named(table)
            table.revisions = {who: revision for who, revision in table.revisions.items() if who in shown}
            table.revisions[player.id] = standing.revision
            change.relist()
    if standing.deleted and (found := table.find(player.id)):
        leave(change, player.id, found[1].occupancy, for_good=True)


def _holders(table: Table) -> list[Occupant | Stint]:
    game = table.game
    return [
        *(chair.occupant for chair in table.chairs if chair.occupant),
        *(game.stints if game else ()),
        *(game.result.stints if game and game.result else ()),
    ]
