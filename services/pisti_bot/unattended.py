"""Turns at tables where no person is present. They are taken one at a time, table after table."""

import asyncio
from collections.abc import Awaitable, Callable

from pisti_protocol.internal.to_bot import ComputerTurn
from pisti_runtime.tasks import Tasks

MOST_TABLES = 2000
# An easy turn costs a bot less than it costs the table workers and Redis, which people are waiting for.
_LEAST_SECONDS = 0.005


class UnattendedTurns:
    def __init__(self, tasks: Tasks, take: Callable[[ComputerTurn], Awaitable[None]]) -> None:
        self._tasks, self._take = tasks, take
        self._waiting: dict[str, ComputerTurn] = {}
        self._taking = False

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, turn: ComputerTurn) -> None:
        """A table's latest turn takes the place of its last. One that finds no room is asked again."""
        if turn.table in self._waiting or len(self._waiting) < MOST_TABLES:
            self._waiting[turn.table] = turn
        if not self._taking:
            self._taking = True
            self._tasks.spawn(self._take_all())

    def drop(self, table: str) -> None:
        self._waiting.pop(table, None)

    async def _take_all(self) -> None:
        try:
            while self._waiting and not self._tasks.stopping:
                turn = self._waiting.pop(next(iter(self._waiting)))
                pause = _LEAST_SECONDS if self._waiting else 0
                await asyncio.gather(self._take(turn), asyncio.sleep(pause))
        finally:
            self._taking = False
