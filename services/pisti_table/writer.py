"""Load, change, compare-and-set, announce: the one path by which a table changes."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from secrets import SystemRandom
from weakref import WeakValueDictionary

from pisti_protocol.errors import Refusal
from pisti_runtime.logs import log
from pisti_table.announcer import Announcer, closing_letter, letters_of
from pisti_table.change import Change
from pisti_table.clocks import fire_due, next_deadline, resume_if_not_alone
from pisti_table.dealing import go_on_if_ready
from pisti_table.presence import take_attendance
from pisti_table.repository import ANY_TOKEN, CorruptTableError, Loaded, Repository
from pisti_table.settings import TableSettings
from pisti_table.state import Table

Step = Callable[[Change], object]
_ATTEMPTS = 12
_CACHE_SECONDS = 90
_RANDOM = SystemRandom()


class Writer:
    def __init__(
        self,
        repository: Repository,
        announcer: Announcer,
        settings: TableSettings,
        on_deadline: Callable[[str, int], None],
    ) -> None:
        self._repository = repository
        self._announcer = announcer
        self._settings = settings
        self._on_deadline = on_deadline
        self._cache: OrderedDict[str, tuple[float, Loaded]] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waking: set[str] = set()

    async def apply(
        self,
        table_id: str,
        step: Step,
        *,
        from_cache: bool = False,
        create: Callable[[int], Table] | None = None,
    ) -> Change:
        """Run `step` until its outcome is stored. The result is valid only until the caller next awaits.

        The cache only speeds up a write, which Redis checks. Refusals and reads rest on a fresh load.
        """
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            # Steps edit the table in place, so it returns to the cache only when it matches Redis again.
            _, cached = self._cache.pop(table_id, (0, None))
            if from_cache and cached:
                try:
                    change = self._prepare(cached, step, create)
                except Refusal:
                    pass
                else:
                    if change.must_store and await self._store(change, cached.token):
                        return change
            for attempt in range(_ATTEMPTS):
                loaded = await self._load(table_id)
                change = self._prepare(loaded, step, create)
                if not change.must_store:
                    self._remember(change, loaded.token)
                    return change
                # If every write is slow, refusing them all would stop the site for good.
                if await self._store(change, loaded.token, however_late=attempt > 0):
                    return change
        raise Refusal("unavailable", "the table is changing too fast")

    async def wake(self, table_id: str) -> None:
        """A deadline may have passed."""
        if table_id in self._waking:
            return
        self._waking.add(table_id)
        try:
            await self.apply(table_id, fire_due)
        except Refusal as refusal:
            if refusal.code != "no_table":
                raise
            # A deadline without a table would come due for ever, and the lobby would go on listing it.
            await self.discard(table_id)
        finally:
            self._waking.remove(table_id)

    async def discard(self, table_id: str) -> None:
        """Close a table whatever its state."""
        letters = [closing_letter(table_id)]
        await self._repository.close(table_id, ANY_TOKEN, letters)
        self._announcer.post(letters)
        await self._announcer.announce_closed(table_id)

    def forget_idle(self) -> None:
        while self._cache and next(iter(self._cache.values()))[0] < time.monotonic() - _CACHE_SECONDS:
            self._cache.popitem(last=False)

    async def _load(self, table_id: str) -> Loaded:
        try:
            return await self._repository.load(table_id)
        except CorruptTableError as error:
            log.error("corrupt table", table=table_id, error=str(error))
            await self.discard(table_id)
            raise Refusal("no_table", "that table was damaged and has closed") from None

    def _prepare(self, loaded: Loaded, step: Step, create: Callable[[int], Table] | None) -> Change:
        now = self._repository.now()
        table = create(now) if create and not loaded.token else loaded.table
        if not table:
            raise Refusal("no_table", "that table has closed, or never existed")
        change = Change(table, now, self._settings, _RANDOM, loaded.drawn)
        if loaded.attendance:
            change.clocks_stopped = loaded.attendance.silent
            take_attendance(change, loaded.attendance)
        step(change)
        if change.beyond_progress:
            go_on_if_ready(change)
            resume_if_not_alone(change)
        return change

    async def _store(self, change: Change, token: str, *, however_late: bool = False) -> bool:
        table = change.table
        table.version += change.must_show
        deadline = None if change.closed else next_deadline(table, self._settings)
        letters = letters_of(change)
        prepared = None if however_late else change.now
        if change.closed:
            new_token = await self._repository.close(table.id, token, letters)
        else:
            whole = change.beyond_progress
            new_token = await self._repository.commit(table, token, deadline, letters, prepared, whole=whole)
        if not new_token:
            return False
        self._announcer.post(letters)
        await self._announcer.announce(change)
        if not change.closed:
            self._remember(change, new_token)
        if deadline is not None and not change.clocks_stopped:
            self._on_deadline(table.id, deadline)
        return True

    def _remember(self, change: Change, token: str) -> None:
        drawn = change.drawn if change.must_show else None
        self._cache[change.table.id] = (time.monotonic(), Loaded(change.table, token, None, drawn))
