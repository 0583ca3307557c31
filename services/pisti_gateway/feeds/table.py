"""A table's views, chat and reminders, for the sockets that may read them."""

import secrets

from pisti_gateway.transport.channel import Watcher
from pisti_gateway.transport.channels import Channels
from pisti_gateway.visitors import Visitor
from pisti_protocol.errors import Refusal
from pisti_protocol.from_browser import Watch
from pisti_protocol.internal.envelope import NO_WAY_IN, UNSEATED, Envelope
from pisti_protocol.to_browser import Closed, Reminder, SeatState, TableUpdate
from pisti_protocol.views import TableView, Unseated

MOST_WATCHERS = 1000


class TableReader(Watcher):
    __slots__ = ("_crowded", "_key")

    def __init__(self, visitor: Visitor, key: str, *, crowded: bool) -> None:
        """`crowded`: the table was full of watchers when this one came, so only a player is let in."""
        super().__init__(visitor)
        self._key = key
        self._crowded = crowded

    def show(self, envelope: Envelope) -> None:
        """Decides anew, at every update, whether this socket may read the table. That covers its chat."""
        visitor = self.visitor
        own = envelope.part_of(self.player)
        seated = own is not UNSEATED
        if self.seated and not seated and envelope.key == NO_WAY_IN:
            # They have moved on, as they were meant to, so this is no refusal.
            self.close(visitor.room or "")
            return
        refusal = None if seated or not envelope.key else self._shut_out(envelope)
        if self._crowded and not seated and not refusal:
            refusal = Refusal("too_many_spectators", f"at most {MOST_WATCHERS} sockets may watch a table")
        # Someone who has just lost their chair is still shown why, but nothing that came after.
        if not refusal or (self.seated and envelope.version == self.version + 1):
            self.version, self.seated, self.shown = envelope.version, seated, envelope
            visitor.wire.write(envelope.shared, own)
        if refusal:
            visitor.refuse(refusal, "watch")
            visitor.follow(None)

    def close(self, table: str) -> None:
        self.visitor.send(Closed(table=table))
        self.visitor.follow(None)

    def _shut_out(self, envelope: Envelope) -> Refusal | None:
        if self.player in envelope.removed:
            return Refusal("removed", "the host removed you from this table")
        if not (self.player in envelope.lapsed or secrets.compare_digest(envelope.key, self._key)):
            return Refusal("private_table", "this table is private")
        return None


class SeatReader(Watcher):
    """Reads only the player's own seat, while it is theirs. It is never `seated`, so never present."""

    __slots__ = ("_told",)
    in_room = False

    def __init__(self, visitor: Visitor) -> None:
        super().__init__(visitor)
        self._told: SeatState | None = None

    def show(self, envelope: Envelope) -> None:
        player = self.player
        self.version = envelope.version
        update = TableUpdate.model_validate_json(envelope.shared + envelope.part_of(player))
        if not update.you or update.table.chairs[update.you.seat].left:
            causes = (e.cause for e in update.events if isinstance(e, Unseated) and e.player == player)
            self._end(Reminder(seat=None, lost=next(causes, None)))
        elif (state := _seat_state(update.table, update.you.seat)) != self._told:
            self._told = state
            self.visitor.send(Reminder(seat=state))

    def close(self, table: str) -> None:
        self._end(Reminder(seat=None))

    def _end(self, last: Reminder) -> None:
        self.visitor.send(last)
        self.visitor.follow_seat(None)


def _seat_state(table: TableView, seat: int) -> SeatState:
    chair = table.chairs[seat]
    if table.game and table.phase == "playing":
        awaited = table.game.deal.turn == seat and not chair.held
    else:
        awaited = table.phase == "choosing" or not chair.ready
    # Other tables wait for a tournament's, so it never waits for one person.
    in_event = bool(table.occasion and table.occasion.event)
    return SeatState(
        table=table.id,
        phase=table.phase,
        awaited=awaited,
        clock=table.clock if awaited else None,
        paused=table.paused,
        stands=table.stands,
        held=chair.held,
        alone=not in_event and sum(1 for each in table.chairs if each.player and not each.left) == 1,
        rated=bool(table.game and table.game.rated),
    )


def follow_seat(channels: Channels, visitor: Visitor, table: str) -> None:
    visitor.follow_seat(table, channels.join(table, SeatReader(visitor)))


def follow_table(channels: Channels, visitor: Visitor, watch: Watch) -> None:
    reader = TableReader(visitor, watch.key or "", crowded=channels.watchers_of(watch.table) >= MOST_WATCHERS)
    visitor.follow(watch.table, channels.join(watch.table, reader))
