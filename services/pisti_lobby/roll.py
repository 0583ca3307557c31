"""Keeping the directory true to the tables, and each player to one seat."""

from pisti_lobby.directory import Directory
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_gateway, to_table
from pisti_protocol.internal.calls import Answer, Call, Identity, Sent
from pisti_protocol.internal.to_lobby import Occupancy, TableSummary
from pisti_protocol.internal.to_table import AboutTable, SeatPlayer
from pisti_protocol.to_browser import Seated, Whereabouts
from pisti_runtime.bus import Bus

Seat = tuple[TableSummary, Occupancy]


def inherited_order(guests: Seat, heirs: Seat) -> int:
    """A new `asked` for the guest's seat, so that the seat that costs less to give up is vacated."""

    def cost(table: TableSummary, held: Occupancy) -> tuple[bool, ...]:
        company = table.binds and sum(not each.left for each in table.occupancies) > 1
        return () if held.left else (table.binds, company, table.at_stake)

    # Where both have a daily deck under way, the club too keeps the account's.
    later = guests[1].asked > heirs[1].asked and not heirs[0].at_stake
    stays = cost(*guests) > cost(*heirs) or (cost(*guests) == cost(*heirs) and later)
    return heirs[1].asked + (1 if stays else -1)


class Roll:
    def __init__(self, bus: Bus, directory: Directory) -> None:
        self._bus = bus
        self._directory = directory

    async def hear(self, table: str, summary: TableSummary | None, closed_at: int = 0) -> None:
        changed, seated_twice = await self._directory.record(table, summary, closed_at)
        for player in changed:
            await self._tell(to_gateway.PlayerNews(player=player, seat_changed=True))
        for player in seated_twice:
            seats = await self._directory.seats(player)
            for older, held in seats[1:]:
                # First, or their sockets would be told only that the old table has closed.
                if seats[0][1].moved_from == older:
                    moved = Seated(table=seats[0][0], moved_from=older)
                    await self._tell(to_gateway.PlayerNews(player=player, moved=moved))
                order = to_table.Vacate(table=older, player=player, occupancy=held.id)
                await self.ask_table(older, to_table.VACATE, order)

    async def seat(self, order: SeatPlayer) -> Seated:
        await self.hear(order.table, await self._bus.call(to_table.SEAT, order))
        return Seated(table=order.table)

    async def rename(self, identity: Identity) -> None:
        heirs_seats = await self.confirmed_seats(identity.heir.id) if identity.heir else []
        guests_seats = await self.confirmed_seats(identity.id) if heirs_seats else []
        asked = {seat[0].table: inherited_order(seat, heirs_seats[0]) for seat in guests_seats}
        for table in await self._directory.tables_naming(identity.id):
            order = to_table.Rename(table=table, identity=identity, asked=asked.get(table))
            # Heard at once, so that the heir's next request finds the seat.
            if summary := await self.ask_table(table, to_table.RENAME, order):
                await self.hear(table, summary)

    async def whereabouts(self, player: str) -> Whereabouts:
        for table, held in await self._directory.seats(player):
            return Whereabouts(table=table, left=held.left)
        return Whereabouts(table=None)

    async def confirmed_seats(self, player: str) -> list[Seat]:
        confirmed = []
        for table_id, _ in await self._directory.seats(player):
            if table := await self.ask_table(table_id, to_table.INSPECT, AboutTable(table=table_id)):
                confirmed += [(table, held) for held in table.occupancies if held.player == player]
        return confirmed

    async def ask_table(self, table: str, call: Call[Sent, Answer], message: Sent) -> Answer | None:
        """None if the table is gone, which unlists it."""
        try:
            return await self._bus.call(call, message)
        except Refusal as refusal:
            if refusal.code != "no_table":
                raise
        await self.hear(table, None)
        return None

    async def _tell(self, news: to_gateway.PlayerNews) -> None:
        await self._bus.publish(to_gateway.PLAYER.to(news.player), news)
