"""A member's seat at one of their group's tables."""

from collections.abc import Container

from pisti_lobby.blocks import Blocks
from pisti_lobby.directory import Directory
from pisti_lobby.roll import Roll
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_club_groups as club
from pisti_protocol.internal.invitations import KeptInvitation
from pisti_protocol.internal.to_lobby import TableSummary
from pisti_protocol.internal.to_table import SeatPlayer
from pisti_protocol.to_browser import Seated
from pisti_runtime.bus import Bus

# The table has filled meanwhile, has yet to hear of a new key, or is not for this person.
_TRY_ANOTHER = ("chair_taken", "private_table", "removed")


def choose(
    tables: list[KeptInvitation], summaries: list[TableSummary], apart: Container[str]
) -> KeptInvitation | None:
    """The fullest with an empty chair, then one where a computer gives way, then one that is closed."""
    by_id = {summary.table: summary for summary in summaries}

    def order(table: KeptInvitation) -> tuple[int, ...] | None:
        if not (summary := by_id.get(table.table)):
            return (2,)
        people = [chair for chair in summary.chairs if chair.player]
        if any(chair.player and chair.player.id in apart for chair in people):
            return None
        here = sum(not (chair.away or chair.left) for chair in people)
        if any(chair.kind == "human" and not chair.player for chair in summary.chairs):
            return 0, -here, -len(people)
        # A game whose people have gone may stand for hours.
        gives_way = any(chair.replaceable for chair in summary.chairs) and (here or not summary.binds)
        return (1, -here) if gives_way else None

    ranked = [(rank, number) for number, table in enumerate(tables) if (rank := order(table))]
    return tables[min(ranked)[1]] if ranked else None


class GroupTables:
    def __init__(self, bus: Bus, directory: Directory, roll: Roll, blocks: Blocks) -> None:
        self._bus = bus
        self._directory = directory
        self._roll = roll
        self._blocks = blocks

    async def of(self, group: str, player: str, at_least: int = 1) -> list[KeptInvitation]:
        """The club refuses anyone who is no member."""
        ask = club.AskTables(group=group, player=player, at_least=at_least)
        return (await self._bus.call(club.TABLES, ask)).invitations

    async def seat(self, order: SeatPlayer, group: str, tables: list[KeptInvitation]) -> Seated:
        player, tried = order.player.id, set[str]()
        apart = (await self._blocks.of([player])).by_player.get(player, ())
        while True:
            untried = [table for table in tables if table.table not in tried]
            summaries = await self._directory.summaries([table.table for table in untried])
            if not (chosen := choose(untried, summaries.tables, apart)):
                tables = await self.of(group, player, len(tables) + 1)
                continue
            order.table, order.key, order.invitation = chosen.table, chosen.invite.key, chosen
            try:
                return await self._roll.seat(order)
            except Refusal as refusal:
                if refusal.code not in _TRY_ANOTHER:
                    raise
            tried.add(chosen.table)
