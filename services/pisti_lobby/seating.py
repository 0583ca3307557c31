"""Finding people a seat, and keeping them to one."""

import asyncio

from pisti_lobby.directory import Directory
from pisti_protocol import subjects
from pisti_protocol.commands import AboutTable, FindSeat, Opening, SeatPlayer, SeatsChanged, Vacate
from pisti_protocol.errors import Refusal
from pisti_protocol.from_browser import Learn, Open, PlayNow, Sit
from pisti_protocol.news import TableChanged, TableClosed, Tenancy
from pisti_protocol.options import Setup
from pisti_protocol.to_browser import Seated, Whereabouts
from pisti_runtime.bus import Bus

_FOUR_PEOPLE = Opening(setup=Setup(others=["human"] * 3))
_TRY_ANOTHER_TABLE = ("chair_taken", "no_table", "private_table", "removed", "host_choosing")
_PLAY_NOW_PATIENCE_SECONDS = 7


class Seating:
    def __init__(self, bus: Bus, directory: Directory) -> None:
        self._bus = bus
        self._directory = directory
        # One at a time, a crowd fills table after table instead of all trying the same chair.
        self._play_now_turn = asyncio.Lock()

    async def hear(self, news: TableChanged | TableClosed) -> None:
        changed, seated_twice = await self._directory.record(news)
        if changed:
            await self._bus.publish(subjects.SEATS_CHANGED, SeatsChanged(players=changed))
        for player in seated_twice:
            await self.vacate(player, keep=1)

    async def vacate(self, player: str, *, keep: int) -> None:
        """Give up all but the player's `keep` newest seats. With none kept, their name goes too."""
        for table, tenancy in (await self._directory.seats(player))[keep:]:
            order = Vacate(table=table, player=player, occupancy=tenancy.occupancy, unname=not keep)
            try:
                await self._bus.call(subjects.VACATE, order)
            except Refusal as refusal:
                await self._unlist_if_gone(table, refusal)

    async def whereabouts(self, player: str) -> Whereabouts:
        for table, tenancy in await self._directory.seats(player):
            return Whereabouts(table=table, left=tenancy.left)
        return Whereabouts(table=None)

    async def find_seat(self, ask: FindSeat) -> Seated:
        request = ask.request
        # A table that is opened for this request takes the ticket as its id, so a repeat finds it.
        order = SeatPlayer(table=ask.ticket, player=ask.player, ticket=ask.ticket, asked=ask.asked)
        for table, tenancy in await self._confirmed_seats(ask.player.id):
            same_request = tenancy.occupancy == ask.ticket or tenancy.since == ask.asked
            if same_request or (isinstance(request, Sit) and request.table == table.table):
                return Seated(table=table.table)
            if ask.asked and ask.asked < tenancy.since:
                raise Refusal("stale", "you have asked for another seat since")
            if table.phase in ("playing", "between") and not tenancy.left and not table.guided:
                raise Refusal("already_playing", "you are in a game at another table; leave it first")
            if isinstance(request, PlayNow) and table.wants:
                # The table notes it, or a late copy of this request could find the player another seat.
                order.table, order.by_play_now = table.table, True
                return await self._seat(order)

        match request:
            case PlayNow():
                return await self._play_now(order)
            case Sit():
                order.table, order.chair, order.key = request.table, request.chair, request.key
                order.opening = Opening() if await self._directory.is_offered(request.table) else None
            case Open():
                order.opening = Opening(setup=request.setup)
            case Learn():
                order.opening = Opening(guided=True)
        return await self._seat(order)

    async def _play_now(self, order: SeatPlayer) -> Seated:
        order.by_play_now = True
        try:
            async with asyncio.timeout(_PLAY_NOW_PATIENCE_SECONDS):
                await self._play_now_turn.acquire()
        except TimeoutError:
            raise Refusal("unavailable", "too many people are being seated at once") from None
        try:
            refused: list[str] = []
            while True:
                order.table, empty = await self._directory.pick(order.ticket, refused)
                order.opening = _FOUR_PEOPLE if empty else None
                try:
                    return await self._seat(order)
                except Refusal as refusal:
                    if refusal.code not in _TRY_ANOTHER_TABLE:
                        raise
                    refused.append(order.table)
        finally:
            self._play_now_turn.release()

    async def _seat(self, order: SeatPlayer) -> Seated:
        await self.hear(await self._bus.call(subjects.SEAT, order))
        return Seated(table=order.table)

    async def _confirmed_seats(self, player: str) -> list[tuple[TableChanged, Tenancy]]:
        confirmed = []
        for table_id, _ in await self._directory.seats(player):
            try:
                table = await self._bus.call(subjects.INSPECT, AboutTable(table=table_id))
            except Refusal as refusal:
                await self._unlist_if_gone(table_id, refusal)
            else:
                confirmed += [(table, tenancy) for tenancy in table.tenancies if tenancy.player == player]
        return confirmed

    async def _unlist_if_gone(self, table: str, refusal: Refusal) -> None:
        if refusal.code != "no_table":
            raise refusal
        await self.hear(TableClosed(table=table))
