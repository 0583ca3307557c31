"""People's plays on their way to the table service, and the refusals that come back."""

import time
from collections import defaultdict

from pisti_gateway.transport.channel import Unconfirmed
from pisti_gateway.transport.channels import Channels
from pisti_gateway.visitors import Visitor, Visitors
from pisti_protocol.from_browser import Answer, Play
from pisti_protocol.internal import to_table
from pisti_protocol.internal.to_table import PlayCard, PlayCards
from pisti_runtime.batches import Batches
from pisti_runtime.bus import Bus
from pisti_runtime.replies import refusal_in
from pisti_runtime.tasks import Tasks

_PLAYS_PER_MESSAGE = 500


class Plays:
    def __init__(self, gateway: str, bus: Bus, tasks: Tasks, channels: Channels, visitors: Visitors) -> None:
        self._gateway = gateway
        self._bus = bus
        self._visitors = visitors
        self._channels = channels.by_table
        self._batches = Batches[tuple[str, PlayCard]](tasks, self._publish)

    def send(self, visitor: Visitor, play: Play | Answer) -> None:
        """First to the worker with the table in its cache; a repeat to all, as that one may be down."""
        channel = self._channels.get(play.table)
        last, visitor.last_play = visitor.last_play, play
        repeated = last and last.ply == play.ply and last == play
        worker = to_table.ALL if repeated else channel.worker if channel else to_table.ANY
        command = (visitor.player.id, visitor.id, play.table, play.deal, play.ply, play.move)
        if channel:
            now, earlier = time.monotonic(), channel.unconfirmed.get(visitor)
            channel.unconfirmed[visitor] = Unconfirmed(command, earlier.first if earlier else now, now)
        self._batches.add((worker, command))

    def refused(self, subject: str, reply: bytes) -> None:
        _, socket, about = subject.rsplit(".", 2)
        if visitor := self._visitors.by_socket.get(socket):
            refusal = refusal_in(reply)
            # The client sends a play until it is stored, so an outage is no reason to take the card back.
            if refusal.code != "unavailable":
                visitor.refuse(refusal, about)
                if channel := self._channels.get(visitor.room or ""):
                    channel.unconfirmed.pop(visitor, None)

    async def _publish(self, batch: list[tuple[str, PlayCard]]) -> None:
        by_worker = defaultdict[str, list[PlayCard]](list)
        for worker, command in batch:
            by_worker[worker].append(command)
        for worker, plays in by_worker.items():
            for first in range(0, len(plays), _PLAYS_PER_MESSAGE):
                message = PlayCards(gateway=self._gateway, plays=plays[first : first + _PLAYS_PER_MESSAGE])
                await self._bus.publish(to_table.PLAY.to(worker), message)
