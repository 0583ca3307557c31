"""Transactions, each run whole in a thread."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from pisti_club.db import sqlite
from pisti_club.db.engine import open_engine
from pisti_club.db.postgresql import STALL_SECONDS
from pisti_protocol.errors import Refusal
from pisti_runtime.logs import log

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
_MOST_WAITING = 500
# Probes of /readyz wait two seconds or more.
_CHECK_SECONDS = 1.5
_STALE_SECONDS = 2
# A busy site is never idle.
_GIVE_WAY_SECONDS = 0.2


class _Lane:
    """Reads have their own, so that a slow or full disk does not hold them up."""

    def __init__(self, name: str, engine: Engine, threads: int) -> None:
        self.threads = ThreadPoolExecutor(threads, name)
        self._name = name
        self._engine = engine
        self._waiting = 0
        self._failing = False
        self.idle = asyncio.Event()
        self.idle.set()
        self._failed_at = float("-inf")

    async def run(self, work: Callable[[Connection], Result]) -> Result:
        if self._waiting >= _MOST_WAITING:
            raise Refusal("unavailable", "the database is too busy")
        self._waiting += 1
        self.idle.clear()
        try:
            result = await asyncio.get_running_loop().run_in_executor(
                self.threads, self._transact, work, time.monotonic()
            )
        except DBAPIError as error:
            if not _is_outage(error):
                raise
            if not self._failing:
                log.warning(f"the database refuses {self._name}", error=str(error.orig))
            self._failing = True
            raise _no_answer() from None
        finally:
            self._waiting -= 1
            if not self._waiting:
                self.idle.set()
        if self._failing:
            log.info(f"the database takes {self._name} again")
        self._failing = False
        return result

    def _transact(self, work: Callable[[Connection], Result], asked_at: float) -> Result:
        # Or each in a long queue would wait out a timeout of its own.
        if self._failed_at - asked_at > _STALE_SECONDS:
            raise _no_answer()
        try:
            with self._engine.begin() as connection:
                return work(connection)
        except DBAPIError as error:
            if _is_outage(error):
                self._failed_at = time.monotonic()
            raise


def _is_outage(error: DBAPIError) -> bool:
    return error.connection_invalidated or isinstance(error, OperationalError | InterfaceError)


def _no_answer() -> Refusal:
    return Refusal("unavailable", "the database did not answer")


def _write_nothing_new(connection: Connection) -> None:
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")


class Database:
    """`read` and `write` fail with `unavailable`, after which a write may or may not have been made."""

    def __init__(self, url: URL, stall_seconds: float = STALL_SECONDS) -> None:
        self.engine = open_engine(url, stall_seconds)
        self._reads = _Lane("reads", self.engine, 2)
        self._writes = _Lane("writes", self.engine.execution_options(writes=True), 1)
        self._last_in_line = asyncio.Lock()

    async def read(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Result:
        return await self._reads.run(lambda connection: work(connection, *arguments, **named))

    async def read_last(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Result:
        """For a small part of a long job. One runs at a time, and only once other work has had its turn."""
        async with self._last_in_line:
            with suppress(TimeoutError):
                async with asyncio.timeout(_GIVE_WAY_SECONDS):
                    while busy := [lane for lane in (self._reads, self._writes) if not lane.idle.is_set()]:
                        await busy[0].idle.wait()
            return await self.read(work, *arguments, **named)

    async def write(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Result:
        return await self._writes.run(lambda connection: work(connection, *arguments, **named))

    async def check(self) -> None:
        """Refuses, and soon, unless a write can be made now."""
        try:
            async with asyncio.timeout(_CHECK_SECONDS):
                await self.write(_write_nothing_new)
        except TimeoutError:
            raise _no_answer() from None

    async def empty_log(self) -> bool:
        """Deleted text stays in SQLite's log until then. False if it has to be tried again."""
        return await self._between_writes(sqlite.empty_log)

    async def rebuild_file(self) -> bool:
        """Drops stray copies of deleted rows from a small SQLite file, once its log is next emptied."""
        return await self._between_writes(sqlite.rebuild_if_small)

    async def _between_writes(self, work: Callable[[Path], bool]) -> bool:
        if self.engine.dialect.name != "sqlite":
            return True
        file = Path(self.engine.url.database or "")
        return await asyncio.get_running_loop().run_in_executor(self._writes.threads, work, file)
