"""Which tables this gateway's sockets watch."""

from contextlib import suppress

import nats.errors

from pisti_gateway.channel import Channel, Watcher
from pisti_gateway.visitors import Visitor
from pisti_protocol import subjects
from pisti_protocol.commands import Look
from pisti_protocol.envelope import Envelope, unseal
from pisti_protocol.errors import Refusal
from pisti_protocol.from_browser import Watch
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks


class Tables:
    def __init__(self, bus: Bus, tasks: Tasks) -> None:
        self.channels: dict[str, Channel] = {}
        self._bus = bus
        self._tasks = tasks

    def watcher(self, visitor: Visitor) -> Watcher | None:
        channel = self.channels.get(visitor.room or "")
        return next((w for w in channel.watchers if w.visitor is visitor), None) if channel else None

    async def follow(self, visitor: Visitor, watch: Watch) -> None:
        """Subscribes; `look` must come after it, on the same connection, so that no update falls between."""
        channel = self.channels.get(watch.table)
        is_new = channel is None
        channel = self.channels[watch.table] = channel or Channel(watch.table)
        watcher = Watcher(visitor, watch.key or "")
        channel.watchers.append(watcher)
        visitor.follow(watch.table, lambda: self._drop(channel, watcher))
        if is_new:
            channel.subscription = await self._bus.listen(subjects.room(watch.table), channel.receive)

    async def look(self, visitor: Visitor) -> None:
        """Send the present view of the table that `visitor` follows."""
        if not (watcher := self.watcher(visitor)):
            return
        channel = self.channels[visitor.room or ""]
        try:
            envelope = await self._snapshot(Look(table=channel.table, viewer=visitor.player))
        except Refusal as refusal:
            # While the table service is down the watcher stays, and the next answered pulse mends its view.
            if refusal.code != "unavailable" and watcher in channel.watchers:
                visitor.follow(None)
                raise
        else:
            channel.show_stored(envelope, [watcher])

    async def mend(self, channel: Channel) -> None:
        """Bring the channel's watchers to the stored view."""
        known, in_doubt, watchers = channel.version, channel.in_doubt, list(channel.watchers)
        try:
            envelope = await self._snapshot(Look(table=channel.table), resend=False)
        except Refusal as refusal:
            if refusal.code == "no_table":
                channel.close()
            return
        if known == channel.version and (in_doubt or envelope.version < known):
            channel.rewind(watchers)
        channel.show_stored(envelope, watchers)

    async def _snapshot(self, look: Look, *, resend: bool = True) -> Envelope:
        return unseal(await self._bus.request(subjects.LOOK.subject, look.to_bytes(), resend=resend))

    def _drop(self, channel: Channel, watcher: Watcher) -> None:
        channel.watchers.remove(watcher)
        channel.unconfirmed.pop(watcher.visitor, None)
        if not channel.watchers:
            del self.channels[channel.table]
            self._tasks.spawn(_unsubscribe(channel))


async def _unsubscribe(channel: Channel) -> None:
    if channel.subscription:
        with suppress(nats.errors.Error):
            await channel.subscription.unsubscribe()
