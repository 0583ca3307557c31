"""Play now: a table for each who asks, and another for those whose table cannot deal them in."""

import hashlib

from pisti_lobby.blocks import Blocks
from pisti_lobby.directory import Directory, Party
from pisti_lobby.roll import Roll
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_table
from pisti_protocol.internal.to_lobby import Occupancy, TableSummary
from pisti_protocol.internal.to_table import AboutTable, SeatPlayer
from pisti_protocol.options import Setup
from pisti_protocol.to_browser import Seated

_FOUR_PEOPLE = Setup(others=["human"] * 3)
_TRY_ANOTHER_TABLE = ("chair_taken", "no_table", "private_table", "removed", "host_choosing")


class PlayNow:
    def __init__(self, directory: Directory, roll: Roll, blocks: Blocks) -> None:
        self._blocks = blocks
        self._directory = directory
        self._roll = roll

    async def seat(self, order: SeatPlayer, avoid: list[str]) -> Seated:
        await self._place([order], avoid)
        return Seated(table=order.table)

    async def move_on(self, heard: TableSummary) -> None:
        """Find a table for those who wait to leave this one. A letter may be old, so it is asked first."""
        if not any(held.moving_since for held in heard.occupancies):
            return
        about = AboutTable(table=heard.table)
        table = await self._roll.ask_table(heard.table, to_table.BEGIN_MOVE, about)
        orders = [_move(table, held) for held in table.occupancies if held.moving_since] if table else []
        if not (table and orders):
            return
        if not await self._place(orders, [table.table], merging=table.merging) and (
            started := await self._roll.ask_table(table.table, to_table.GO_ON, about)
        ):
            await self._roll.hear(table.table, started)

    async def _place(self, orders: list[SeatPlayer], avoid: list[str], *, merging: bool = False) -> bool:
        """False if a party that is merging finds no table."""
        players = [order.player.id for order in orders]
        blocks = await self._blocks.of(players)
        for order in orders:
            order.blocked_by = blocks.blockers.get(order.player.id, set())
        party = Party(
            tickets=[],
            players=players,
            apart=[other for player in players for other in blocks.by_player.get(player, ())],
            avoid=avoid,
            moved_from=orders[0].moved_from,
            merging=merging,
        )
        while orders:
            party.tickets = [order.ticket for order in orders]
            if not (picked := await self._directory.pick(party)):
                return False
            table, unopened = picked
            try:
                while orders:
                    orders[0].table, orders[0].opening = table, _FOUR_PEOPLE if unopened else None
                    await self._roll.seat(orders[0])
                    orders = orders[1:]
            except Refusal as refusal:
                if refusal.code not in _TRY_ANOTHER_TABLE:
                    raise
                if refusal.code == "no_table":
                    await self._roll.hear(table, None)
                party.avoid.append(table)
        return True


def _move(table: TableSummary, held: Occupancy) -> SeatPlayer:
    """The same for every copy of the letter. It outranks the seat that it replaces, but no later request."""
    ticket = hashlib.sha256(f"{held.id} {held.moving_since}".encode()).hexdigest()[:16]
    player = next(chair.player for chair in table.chairs if chair.player and chair.player.id == held.player)
    return SeatPlayer(
        table=ticket,
        player=player,
        account=held.account,
        ticket=ticket,
        asked=held.asked + 1,
        by_play_now=True,
        moved_from=table.table,
    )
