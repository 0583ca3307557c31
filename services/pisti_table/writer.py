"""Load, change, compare-and-set, announce: the one path by which a table changes."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from secrets import SystemRandom
from weakref import WeakValueDictionary

from pisti_protocol.errors import Refusal
from pisti_runtime.logs import log
from pisti_table.announcer import Announcer, Publication, closing_letter, letters_of
from pisti_table.change import Change
from pisti_table.clocks import fire_due, next_deadline, resume_if_not_alone
from pisti_table.dealing import go_on_if_ready
from pisti_table.presence import take_attendance
from pisti_table.repository import ANY_TOKEN, CorruptTableError, Letter, Loaded, Repository
from pisti_table.settings import TableSettings
from pisti_table.state import Table

Step = Callable[[Change], object]
_ATTEMPTS = 12
_CACHE_SECONDS = 90
_RANDOM = SystemRandom()


@dataclass(slots=True)
class _Write:
    change: Change
    token: str
    deadline: int | None
    draft: list[Publication]
    letters: list[Letter]
    stored: Awaitable[object]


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

    async def apply(
        self, table_id: str, step: Step, *, create: Callable[[int], Table] | None = None
    ) -> Change:
        """Run `step` on a fresh load until its outcome is stored. The result lasts until the next await."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            self._cache.pop(table_id, None)
            for attempt in range(_ATTEMPTS):
                loaded = await self._load(table_id)
                change = self._prepare(loaded, step, create)
                if not change.must_store:
                    self._remember(change, loaded.token)
                    return change
                # If every write is slow, refusing them all would stop the site for good.
                write = self._write(change, loaded.token, however_late=attempt > 0)
                if await self._finish(write):
                    self._remember(change, write.token)
                    return change
        raise Refusal("unavailable", "the table is changing too fast")

    async def apply_quickly(self, table_id: str, step: Step) -> None:
        """For a step whose result nobody reads."""
        if await self.try_cached([(table_id, step)]) == [False]:
            await self.apply(table_id, step)

    async def try_cached(self, steps: Iterable[tuple[str, Step]]) -> list[bool]:
        """Run each step once on its cached table, and store them together. A False one needs `apply`.

        The cache only speeds up a write, which Redis checks. Refusals and reads rest on a fresh load.
        """
        stored = []
        for write in [self._write_cached(table_id, step) for table_id, step in steps]:
            try:
                stored.append(write is not None and await self._finish(write))
            except Refusal:
                stored.append(False)
        return stored

    async def wake(self, table_id: str) -> None:
        """A deadline may have passed."""
        try:
            await self.apply(table_id, fire_due)
        except Refusal as refusal:
            if refusal.code != "no_table":
                raise
            # A deadline without a table would come due for ever, and the lobby would go on listing it.
            await self.discard(table_id)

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

    def _write_cached(self, table_id: str, step: Step) -> _Write | None:
        # Steps edit the table in place, so one that fails leaves nothing to keep.
        if not (cached := self._cache.pop(table_id, None)):
            return None
        try:
            change = self._prepare(cached[1], step, None)
            if not change.must_store:
                return None
            write = self._write(change, cached[1].token)
        except Exception:
            # `apply` will raise it again if it stands, and for this step alone.
            return None
        # The next step can share this round trip: its write needs the token that only this one leaves.
        self._remember(change, write.token)
        return write

    def _write(self, change: Change, token: str, *, however_late: bool = False) -> _Write:
        table, new_token = change.table, self._repository.new_token()
        table.version += change.must_show
        letters = letters_of(change)
        draft = self._announcer.draft(change)
        if change.closed:
            return _Write(
                change, new_token, None, draft, letters, self._repository.close(table.id, token, letters)
            )
        deadline = next_deadline(table, self._settings)
        prepared = None if however_late else change.now
        stored = self._repository.commit(
            table, token, new_token, deadline, letters, prepared, whole=change.beyond_progress
        )
        return _Write(change, new_token, deadline, draft, letters, stored)

    async def _finish(self, write: _Write) -> bool:
        change, stored = write.change, None
        try:
            stored = await write.stored
        finally:
            if not stored:
                self._cache.pop(change.table.id, None)
        if not stored:
            return False
        self._announcer.post(write.letters)
        await self._announcer.announce(change, write.draft)
        if write.deadline is not None and not change.clocks_stopped:
            self._on_deadline(change.table.id, write.deadline)
        return True

    def _remember(self, change: Change, token: str) -> None:
        drawn = change.drawn if change.must_show else None
        if not change.closed:
            self._cache[change.table.id] = (time.monotonic(), Loaded(change.table, token, None, drawn))
