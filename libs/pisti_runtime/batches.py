"""Handling things together. A wake-up, a round trip and an fsync each cost more than the play they carry."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from pisti_runtime.tasks import Tasks

Item = TypeVar("Item")
BEAT_SECONDS = 0.04
"""Gateways and bots send moves on this beat of the wall clock, so that a table worker gets one batch."""
_LARGE = 64


class Batches(Generic[Item]):
    """One batch at a time, in order.

    On a quiet site each goes at once. On a busy one it waits until it is large, or for `patience()` seconds.
    """

    def __init__(
        self,
        tasks: Tasks,
        handle: Callable[[list[Item]], Awaitable[None]],
        patience: Callable[[], float] | None = None,
        busy_per_second: float = 200,
    ) -> None:
        self._tasks = tasks
        self._handle = handle
        self._patience = patience
        self._busy_per_second = busy_per_second
        self._waiting: list[Item] = []
        self._running = False
        self._due = asyncio.Event()
        self._taken_at = 0.0
        self._per_second = 0.0

    def add(self, item: Item) -> None:
        self._waiting.append(item)
        if not self._running:
            self._running = True
            self._tasks.spawn(self._run())
        elif len(self._waiting) == _LARGE:
            self._due.set()

    def is_busy(self) -> bool:
        return self._rate() > self._busy_per_second

    def _rate(self) -> float:
        return self._per_second * math.exp(self._taken_at - time.monotonic())

    async def _run(self) -> None:
        try:
            while self._waiting:
                if self._patience and len(self._waiting) < _LARGE and self.is_busy():
                    self._due.clear()
                    timer = asyncio.get_running_loop().call_later(self._patience(), self._due.set)
                    await self._due.wait()
                    timer.cancel()
                batch, self._waiting = self._waiting, []
                self._per_second, self._taken_at = self._rate() + len(batch), time.monotonic()
                await self._handle(batch)
        finally:
            self._running = False
