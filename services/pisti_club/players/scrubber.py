"""A deleted name stays in SQLite's files and Redis's log until they are written anew. This sees to that."""

import math
import time

from pisti_club.db.database import Database
from pisti_runtime.store import Store

# For the tables' letters, which hold names too, to leave their outboxes.
_SETTLE_SECONDS = 3
_REWRITE_EVERY_SECONDS = 600
# Writes wait for a rebuild, so rebuilds get a hundredth of the time.
_REBUILD_PAUSE_FACTOR = 100


class Scrubber:
    def __init__(self, database: Database, store: Store) -> None:
        self._database = database
        self._store = store
        self._in_sql_log = self._in_sql_file = True
        self._next_rebuild = 0.0
        self._rewrite_at: float | None = None
        self._next_allowed = 0.0

    def gone_from_sql(self) -> None:
        self._in_sql_log = self._in_sql_file = True

    def gone_from_redis(self) -> None:
        self._rewrite_at = self._rewrite_at or max(time.monotonic() + _SETTLE_SECONDS, self._next_allowed)

    async def scrub(self) -> None:
        if self._in_sql_file and self._next_rebuild <= time.monotonic():
            await self._rebuild()
        if self._in_sql_log:
            self._in_sql_log = False
            if not await self._database.empty_log():
                self._in_sql_log = True
        if self._rewrite_at and self._rewrite_at <= time.monotonic():
            self._rewrite_at, self._next_allowed = None, time.monotonic() + _REWRITE_EVERY_SECONDS
            if not await self._store.rewrite_log():
                self.gone_from_redis()

    async def _rebuild(self) -> None:
        self._in_sql_file, self._next_rebuild, began = False, math.inf, time.monotonic()
        if await self._database.rebuild_file():
            self._in_sql_log = True
        else:
            self._in_sql_file = True
        self._next_rebuild = began + _REBUILD_PAUSE_FACTOR * (time.monotonic() - began)
