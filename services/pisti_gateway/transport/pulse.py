"""Once a second: tell the table service who is here, and learn whether any update was missed."""

import asyncio
import time

from pisti_gateway.health import Health
from pisti_gateway.transport.channels import Channels
from pisti_protocol.internal import to_table
from pisti_protocol.internal.to_table import PARTITIONS, Pulse
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks

PULSE_SECONDS = 1
_TABLES_PER_MESSAGE = 500
# A client that still means a play sends it again sooner than this.
_PLAY_LASTS_SECONDS = 2
# A younger play is most likely on its way, and a copy at another worker would only get in that way.
_PLAY_OVERDUE_SECONDS = 0.25


class Pulser:
    def __init__(self, gateway: str, bus: Bus, tasks: Tasks, channels: Channels, health: Health) -> None:
        self._gateway = gateway
        self._bus = bus
        self._tasks = tasks
        self._channels = channels
        self._health = health
        self._number = 0

    async def pulse(self) -> None:
        """Every partition is told, watched or not: its clocks stand still while it hears no gateway."""
        self._number += 1
        messages = min(PARTITIONS, 1 + len(self._channels.by_table) // _TABLES_PER_MESSAGE)
        await asyncio.gather(*(self._report(first, messages, self._number) for first in range(messages)))

    async def _report(self, first: int, messages: int, number: int) -> None:
        # All at once, they would hold up the plays here, at the worker and in Redis.
        await asyncio.sleep(PULSE_SECONDS * first / messages)
        if self._tasks.stopping:
            return
        partitions = {
            each: list(self._channels.by_partition[each]) for each in range(first, PARTITIONS, messages)
        }
        known = {channel: channel.version for channels in partitions.values() for channel in channels}
        now = time.monotonic()
        pulse = Pulse(
            gateway=self._gateway,
            number=number,
            partitions={
                each: {channel.table: channel.seated_players() for channel in channels}
                for each, channels in partitions.items()
            },
            plays=[
                play.command
                for channel in known
                for play in channel.unconfirmed.values()
                if play.first + _PLAY_OVERDUE_SECONDS < now < play.last + _PLAY_LASTS_SECONDS
            ],
        )
        stored = (await self._bus.call(to_table.PULSE, pulse, seconds=2)).tables
        self._health.heard("table")
        for channel, version in known.items():
            # If an update came meanwhile, the next pulse will tell whether it was the latest.
            in_step = all(watcher.version == stored.get(channel.table) != 0 for watcher in channel.watchers)
            if channel.version == version and (stored.get(channel.table) or not channel.vacant):
                channel.settled = version
                if channel.in_doubt or not in_step:
                    self._tasks.spawn(self._channels.mend(channel))
