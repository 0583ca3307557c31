"""People's plays, which come in batches and are answered only if they are refused."""

import asyncio
import time
from collections.abc import Callable

from prometheus_client import Histogram

from pisti_protocol.internal import to_gateway, to_table
from pisti_rules import ANSWERS
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks

PLAY_SECONDS = Histogram(
    "pisti_play_seconds",
    "From a worker receiving a person's play until it is stored and published",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5),
)


class Plays:
    def __init__(
        self, bus: Bus, tasks: Tasks, play: Callable[[to_table.PlayCard], asyncio.Future[None]]
    ) -> None:
        self._bus = bus
        self._tasks = tasks
        self._play = play
        self._running: set[to_table.PlayCard] = set()

    async def receive(self, batch: to_table.PlayCards) -> None:
        self.start(batch.plays, batch.gateway)

    def start(self, plays: list[to_table.PlayCard], answer_gateway: str | None) -> None:
        started = time.perf_counter()
        # Repeats come when the site is slow, and must not slow it.
        new = {
            command: self._play(command) for command in dict.fromkeys(plays) if command not in self._running
        }
        if new:
            self._running.update(new)
            self._tasks.spawn(self._settle(new, answer_gateway, started))

    async def _settle(
        self, plays: dict[to_table.PlayCard, asyncio.Future[None]], gateway: str | None, started: float
    ) -> None:
        for command, play in plays.items():
            try:
                await play
                PLAY_SECONDS.observe(time.perf_counter() - started)
            except Exception:
                await self._bus.tell_refusal(to_table.PLAY, _inbox(gateway, command) if gateway else "", play)
            self._running.remove(command)


def _inbox(gateway: str, command: to_table.PlayCard) -> str:
    _, socket, *_, move = command
    return to_gateway.socket(gateway, socket, "answer" if move in ANSWERS else "play")
