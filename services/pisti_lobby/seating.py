"""A player's request for a seat."""

from contextlib import suppress

from pisti_lobby.blocks import Blocks
from pisti_lobby.directory import Directory
from pisti_lobby.group_tables import GroupTables
from pisti_lobby.play_now import PlayNow
from pisti_lobby.roll import Roll
from pisti_protocol import from_browser as asked
from pisti_protocol.errors import Refusal
from pisti_protocol.http import Admission
from pisti_protocol.internal import to_club
from pisti_protocol.internal import to_club_training as training
from pisti_protocol.internal.to_lobby import FindSeat
from pisti_protocol.internal.to_table import GivenDeck, GivenGame, SeatPlayer
from pisti_protocol.occasions import Occasion
from pisti_protocol.to_browser import Seated
from pisti_runtime.bus import Bus

_TELLING_SECONDS = 2


class Seating:
    def __init__(self, bus: Bus, directory: Directory, roll: Roll, play_now: PlayNow, blocks: Blocks) -> None:
        self._blocks = blocks
        self._bus = bus
        self._directory = directory
        self._roll = roll
        self._play_now = play_now
        self._group_tables = GroupTables(bus, directory, roll, blocks)

    async def find_seat(self, ask: FindSeat) -> Seated:
        request, leaving = ask.request, []
        # A table that is opened for this request takes the ticket as its id, so a repeat finds it.
        order = SeatPlayer(
            table=ask.ticket, player=ask.player, account=ask.account, ticket=ask.ticket, asked=ask.asked
        )
        order.by_play_now = isinstance(request, asked.PlayNow)
        seats = await self._roll.confirmed_seats(ask.player.id)
        for table, held in seats:
            if held.id == ask.ticket or held.asked == ask.asked:
                return Seated(table=table.table)
        over = [table.table for table, _ in seats if table.phase == "finished"]
        group_tables = []
        if isinstance(request, asked.SitWithGroup):
            group_tables = await self._group_tables.of(request.group, ask.player.id)
            own = {table.table for table, _ in seats} & {table.table for table in group_tables}
            order.table = own.pop() if own else order.table
        elif isinstance(request, asked.PlayDaily):
            await self._aim_at_daily_deck(order, over)
        elif isinstance(request, asked.Sit):
            order.table = request.table

        for table, held in seats:
            if order.table == table.table:
                # At a tournament's table, sitting again also takes the seat back from the computer.
                if table.sealed and isinstance(request, asked.Sit):
                    return await self._roll.seat(order)
                await self._tell_of_daily_deck(order)
                return Seated(table=table.table)
            if ask.asked and ask.asked < held.asked:
                raise Refusal("stale", "you have asked for another seat since")
            playing = table.binds and not (held.left or request.leave_game)
            if order.by_play_now and (held.promised or (playing and table.drop_in)):
                # The table notes it, or a late copy of this request could find the player another seat.
                order.table = table.table
                return await self._roll.seat(order)
            if playing:
                raise Refusal("already_playing", "you are in a game at another table; leave it first")
            leaving.append(table.table)

        match request:
            case asked.PlayNow():
                return await self._play_now.seat(order, leaving)
            case asked.Sit():
                return await self._sit(order, request)
            case asked.SitWithGroup():
                return await self._group_tables.seat(order, request.group, group_tables)
            case asked.Open():
                order.opening = request.setup
            case asked.Learn():
                order.opening = "lesson"
            case asked.PlayDaily():
                return await self._open_daily_deck(order, over)
            case asked.PlayLadder():
                order.opening = request
            case asked.ReplayDeck():
                order.chair, order.opening = request.seat, await self._deal_again(ask.player.id, request)
        return await self._roll.seat(order)

    async def _aim_at_daily_deck(self, order: SeatPlayer, over: list[str]) -> None:
        found = await self._bus.call(training.NEXT_DECK, training.NextDeck(player=order.player.id, over=over))
        order.table, order.opening = found.table, found.game

    async def _open_daily_deck(self, order: SeatPlayer, over: list[str]) -> Seated:
        """The club refuses once every deck's table is in `over`."""
        while True:
            try:
                seated = await self._roll.seat(order)
            except Refusal as refusal:
                # The table has closed, and the club has yet to hear.
                if refusal.code != "no_table":
                    raise
                over.append(order.table)
                await self._aim_at_daily_deck(order, over)
            else:
                await self._tell_of_daily_deck(order)
                return seated

    async def _tell_of_daily_deck(self, order: SeatPlayer) -> None:
        """If the club misses this, the table's last letter makes up for it."""
        if isinstance(order.opening, GivenGame) and (deck := order.opening.occasion.daily):
            begun = training.DeckBegun(player=order.player, table=order.table, deck=deck)
            with suppress(Refusal):
                await self._bus.call(training.DECK_BEGUN, begun, seconds=_TELLING_SECONDS)

    async def _deal_again(self, player: str, request: asked.ReplayDeck) -> GivenGame:
        stored = await self._bus.call(
            to_club.DEAL, to_club.AboutDeal(deal=request.deal, reader=player, to_replay=True)
        )
        if request.seat >= len(stored.seats):
            raise Refusal("malformed", f"that deal has {len(stored.seats)} seats")
        return GivenGame(
            occasion=Occasion(replay_of=stored.id),
            options=stored.options,
            decks=[GivenDeck(stored.record.deck, stored.record.dealer)],
            step=stored.step,
        )

    async def _sit(self, order: SeatPlayer, request: asked.Sit) -> Seated:
        order.chair, order.key = request.chair, request.key
        offered, sealed = await self._directory.offered_and_sealed(request.table)
        order.opening = "menu" if offered else None
        # A sealed table has no host, and a tournament's crowd must not wait for the club.
        if not sealed:
            order.blocked_by = (await self._blocks.of([order.player.id])).blockers.get(order.player.id, set())
        try:
            return await self._roll.seat(order)
        except Refusal as refusal:
            if refusal.code != "no_table" or not request.key:
                raise
        order.invitation = await self._bus.call(
            to_club.INVITATION, Admission(table=request.table, key=request.key)
        )
        return await self._roll.seat(order)
