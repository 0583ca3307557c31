"""The tables that this gateway's sockets watch: subscribing to them, and fetching their stored views."""

import asyncio
from collections.abc import Awaitable, Callable

from nats.aio.subscription import Subscription

from pisti_gateway.transport.channel import Channel, Watcher
from pisti_gateway.visitors import Visitor
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_gateway, to_table
from pisti_protocol.internal.envelope import Envelope, unseal
from pisti_protocol.internal.to_table import PARTITIONS, Look, partition_of
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks


class Channels:
    def __init__(self, bus: Bus, tasks: Tasks) -> None:
        self.by_table: dict[str, Channel] = {}
        self.by_partition: list[set[Channel]] = [set() for _ in range(PARTITIONS)]
        self._subscribing: dict[str, asyncio.Task[Subscription]] = {}
        self._bus = bus
        self._tasks = tasks

    def watcher(self, visitor: Visitor) -> Watcher | None:
        channel = self.by_table.get(visitor.room or "")
        watchers = channel.watchers if channel else []
        return next((w for w in watchers if w.visitor is visitor and w.in_room), None)

    def watchers_of(self, table: str) -> int:
        channel = self.by_table.get(table)
        return len(channel.watchers) if channel else 0

    def join(self, table: str, watcher: Watcher) -> Callable[[], None]:
        """Returns the way to leave. `look` must be spawned after it, so that no update falls between."""
        if not (channel := self.by_table.get(table)):
            channel = self.by_table[table] = Channel(
                table, lambda stirred: self._tasks.spawn(self.mend(stirred))
            )
            self.by_partition[partition_of(table)].add(channel)
            listening = self._bus.listen(to_gateway.room(table), channel.receive)
            self._subscribing[table] = self._tasks.spawn(listening)
        channel.watchers.append(watcher)
        return lambda: self._drop(channel, watcher)

    async def look(
        self, visitor: Visitor, if_closed: Callable[[], Awaitable[Envelope]] | None = None
    ) -> None:
        """Send the present view of the table that `visitor` follows."""
        if not (watcher := self.watcher(visitor)):
            return
        channel = self.by_table[visitor.room or ""]
        try:
            envelope = await self._snapshot(Look(table=channel.table, viewer=visitor.credential.identity))
        except Refusal as refusal:
            if refusal.code == "no_table" and if_closed:
                await self._look_at_vacant(channel, watcher, if_closed)
            # While the table service is down the watcher stays, and the next answered pulse mends its view.
            elif (refusal.code != "unavailable" or channel.vacant) and watcher in channel.watchers:
                visitor.follow(None)
                raise
        else:
            channel.show_stored(envelope, [watcher])

    async def _look_at_vacant(
        self, channel: Channel, watcher: Watcher, room: Callable[[], Awaitable[Envelope]]
    ) -> None:
        channel.vacant = channel.vacant or not any(each.version for each in channel.watchers)
        try:
            channel.show_vacant(await room(), watcher)
        except Refusal:
            if watcher in channel.watchers:
                watcher.visitor.follow(None)
                raise

    async def mend(self, channel: Channel) -> None:
        """Bring the channel's watchers to the stored view."""
        known, in_doubt, watchers = channel.version, channel.in_doubt, list(channel.watchers)
        try:
            envelope = await self._snapshot(Look(table=channel.table), resend=False)
        except Refusal as refusal:
            if refusal.code == "no_table" and not channel.vacant:
                channel.close(watchers)
            return
        if known == channel.version and (in_doubt or envelope.version < known):
            channel.rewind(watchers)
        channel.show_stored(envelope, watchers)

    async def _snapshot(self, look: Look, *, resend: bool = True) -> Envelope:
        return unseal(await self._bus.request(to_table.LOOK.subject, look.to_bytes(), resend=resend))

    def _drop(self, channel: Channel, watcher: Watcher) -> None:
        channel.watchers.remove(watcher)
        if watcher.in_room:
            channel.unconfirmed.pop(watcher.visitor, None)
        if not channel.watchers:
            del self.by_table[channel.table]
            self.by_partition[partition_of(channel.table)].remove(channel)
            self._tasks.spawn(self._unsubscribe(self._subscribing.pop(channel.table)))

    async def _unsubscribe(self, subscribing: asyncio.Task[Subscription]) -> None:
        await self._bus.stop_listening(await subscribing)
