"""Asking a friend or an engine to one's table."""

from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_gateway, to_table
from pisti_protocol.internal.to_lobby import TableSummary
from pisti_protocol.players import Player
from pisti_protocol.to_browser import Invited
from pisti_runtime.bus import Bus


async def own_table(bus: Bus, inviter: Player, table_id: str) -> TableSummary:
    table = await bus.call(to_table.INSPECT, to_table.AboutTable(table=table_id))
    if not any(held.player == inviter.id for held in table.occupancies):
        raise Refusal("not_seated", "you have no seat at this table")
    if table.sealed:
        raise Refusal("private_table", "this table is for its own people")
    return table


async def send_invitation(bus: Bus, inviter: Player, guest: str, table: TableSummary) -> Invited:
    if inviter.id in table.removed:
        # They are only playing a game out, and the invitation would carry the table's new key.
        raise Refusal("removed", "you have been removed from this table")
    invited = Invited(player=inviter, table=table.table, key=table.invite.key if table.invite else None)
    await bus.publish(to_gateway.PLAYER.to(guest), to_gateway.PlayerNews(player=guest, tell=invited))
    return invited
