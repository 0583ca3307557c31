"""Transactions, each run whole in a thread."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine
from sqlalchemy.exc import InterfaceError, OperationalError

from pisti_club.db.engine import open_engine, snapshot_options
from pisti_protocol.errors import Refusal
from pisti_runtime.logs import log

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
_MOST_WAITING = 500


class _Lane:
    """Reads have their own, so that a slow or full disk does not hold them up."""

    def __init__(self, name: str, engine: Engine, threads: int) -> None:
        self.threads = ThreadPoolExecutor(threads, name)
        self._name = name
        self._engine = engine
        self._waiting = 0
        self._failing = False

    async def run(self, work: Callable[[Connection], Result]) -> Result:
        if self._waiting >= _MOST_WAITING:
            raise Refusal("unavailable", "the database is too busy")
        self._waiting += 1
        try:
            result = await asyncio.get_running_loop().run_in_executor(self.threads, self._transact, work)
        except (OperationalError, InterfaceError) as error:
            if not self._failing:
                log.warning(f"the database refuses {self._name}", error=str(error.orig))
            self._failing = True
            raise Refusal("unavailable", "the database did not answer") from None
        finally:
            self._waiting -= 1
        if self._failing:
            log.info(f"the database takes {self._name} again")
        self._failing = False
        return result

    def _transact(self, work: Callable[[Connection], Result]) -> Result:
        with self._engine.begin() as connection:
            return work(connection)


class Database:
    """`read` and `write` fail with `unavailable`, after which a write may or may not have been made."""

    def __init__(self, url: URL) -> None:
        self.engine = open_engine(url)
        self._reads = _Lane("reads", self.engine.execution_options(**snapshot_options(url)), 2)
        self._writes = _Lane("writes", self.engine.execution_options(writes=True), 1)

    async def read(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Result:
        return await self._reads.run(lambda connection: work(connection, *arguments, **named))

    async def write(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Result:
        return await self._writes.run(lambda connection: work(connection, *arguments, **named))

    async def empty_log(self) -> bool:
        """Deleted text stays in SQLite's log until then. False if a reader was in the way."""

        def checkpoint() -> bool:
            with (
                suppress(sqlite3.Error),
                closing(sqlite3.connect(self.engine.url.database or "", 0.1)) as file,
            ):
                return not file.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
            return False

        if self.engine.dialect.name != "sqlite":
            return True
        return await asyncio.get_running_loop().run_in_executor(self._writes.threads, checkpoint)
