"""Waking tables at their deadlines: Redis holds them all, and local timers make the near ones punctual."""

import asyncio
from collections.abc import Callable

from pisti_table.repository import Repository

SWEEP_SECONDS = 1
HORIZON_MS = 1100


class Alarms:
    def __init__(self, repository: Repository, wake: Callable[[str], None]) -> None:
        self._repository = repository
        self._wake = wake
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def set(self, table_id: str, deadline: int) -> None:
        """A deadline beyond the horizon is left to whichever worker sweeps it up."""
        if timer := self._timers.pop(table_id, None):
            timer.cancel()
        wait_ms = deadline - self._repository.now()
        if wait_ms <= HORIZON_MS:
            delay = max(wait_ms + 1, 0) / 1000
            self._timers[table_id] = asyncio.get_running_loop().call_later(delay, self._ring, table_id)

    def _ring(self, table_id: str) -> None:
        del self._timers[table_id]
        self._wake(table_id)
