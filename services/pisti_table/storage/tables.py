"""Take a step, store it unless the table has changed meanwhile, then announce it."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from secrets import SystemRandom
from typing import Any, Generic, Protocol, TypeVar
from weakref import WeakValueDictionary

from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_bot import ComputerTurn
from pisti_runtime.batches import Batches
from pisti_runtime.logs import log
from pisti_runtime.store import Part
from pisti_runtime.tasks import Tasks
from pisti_table.domain.change import Change
from pisti_table.domain.clocks import fire_due, next_deadline
from pisti_table.domain.state import Table
from pisti_table.domain.step import Step, take_step
from pisti_table.domain.timing import Timing
from pisti_table.storage.repository import ANY_TOKEN, CorruptTableError, Letter, Repository, Stored

Answer = TypeVar("Answer")
Kept = TypeVar("Kept")
Create = Callable[[int, int | None], Table | None]
"""Is given the time, and when a table of that id closed, if one lately has."""
_ATTEMPTS = 12
_CACHE_SECONDS = 90
_BLOCKS_A_TABLE = 250
_RANDOM = SystemRandom()


@dataclass(slots=True)
class Draft(Generic[Kept]):
    """What is to be told if a change gets stored. By then, the next step may have edited its table."""

    letters: list[Letter]
    publications: list[tuple[str, bytes]]
    milestones: list[dict[str, Any]]
    computer_turn: ComputerTurn | None = None
    kept: Kept | None = None
    """What the announcer gets back with the table's next change, if that is `only_moves`."""


class Announcer(Protocol[Kept]):
    def draft(self, change: Change, kept: Kept | None, /) -> Draft[Kept]: ...
    def draft_closing(self, table_id: str, closed_at: int) -> Draft[Kept]: ...
    async def announce(self, draft: Draft[Kept]) -> None: ...


@dataclass(slots=True)
class _Request:
    table_id: str
    step: Step
    read: Callable[[Change], Any] | None
    create: Create | None
    answer: asyncio.Future[Any]


@dataclass(slots=True)
class _Write:
    request: _Request
    answer: Any
    after: Stored | None
    deadline: int | None
    draft: Draft[Any]
    stored: Part


class Tables:
    def __init__(
        self,
        repository: Repository,
        announcer: Announcer[Any],
        timing: Timing,
        tasks: Tasks,
        on_deadline: Callable[[str, int], None],
    ) -> None:
        self._repository = repository
        self._announcer = announcer
        self._timing = timing
        self._tasks = tasks
        self._on_deadline = on_deadline
        self._loop = asyncio.get_running_loop()
        self._cache: OrderedDict[str, tuple[float, Stored, object]] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._from_cache = Batches(tasks, self._confirm_all)

    def change(
        self,
        table_id: str,
        step: Step,
        read: Callable[[Change], Answer] | None = None,
        create: Create | None = None,
    ) -> asyncio.Future[Answer]:
        """Gives `read`'s answer about the table after `step`, once that is stored, or `step`'s refusal.

        The first try is on the table as this worker last wrote it. That only prepares a write, which Redis
        checks: refusals, and answers that store nothing, rest on a fresh load.
        """
        request = _Request(table_id, step, read, create, self._loop.create_future())
        if write := self._write_cached(request):
            self._from_cache.add(write)
        else:
            self._tasks.spawn(self._answer_afresh(request))
        return request.answer

    async def wake(self, table_id: str) -> None:
        """A deadline may have passed."""
        # Only a fresh load tells whether the clocks are stopped.
        self._cache.pop(table_id, None)
        try:
            await self.change(table_id, fire_due)
        except Refusal as refusal:
            if refusal.code != "no_table":
                raise
            # A deadline without a table would come due for ever, and the lobby would go on listing it.
            if not (stored := await self._load(table_id)).table:
                await self._discard(table_id, stored.token, stored.closed_at or 0)

    def blocks_in_use(self) -> int:
        return len(self._cache) * _BLOCKS_A_TABLE

    async def forget_idle(self) -> None:
        while self._cache and next(iter(self._cache.values()))[0] < time.monotonic() - _CACHE_SECONDS:
            self._cache.popitem(last=False)

    def _write_cached(self, request: _Request) -> _Write | None:
        # Steps edit the table in place, so one that fails leaves nothing to keep.
        if not (cached := self._cache.pop(request.table_id, None)):
            return None
        _, before, kept = cached
        try:
            change = self._take_step(request, before)
            kept = kept if change.only_moves else None
            write = self._write(request, change, before, kept) if change.must_store else None
        except Exception:
            # It will be raised again if it stands.
            return None
        if write:
            # The next step can share this round trip: its write needs the token that only this one leaves.
            self._remember(write.after, write.draft.kept)
        return write

    async def _confirm_all(self, writes: list[_Write]) -> None:
        for write in writes:
            try:
                confirmed = await self._confirm(write)
            except Refusal:
                confirmed = False
            if not confirmed:
                self._tasks.spawn(self._answer_afresh(write.request))
            elif not write.request.answer.done():
                write.request.answer.set_result(write.answer)

    async def _answer_afresh(self, request: _Request) -> None:
        try:
            async with self._locks.setdefault(request.table_id, asyncio.Lock()):
                answer = await self._change_afresh(request)
        except Exception as error:
            if not request.answer.done():
                request.answer.set_exception(error)
        else:
            if not request.answer.done():
                request.answer.set_result(answer)

    async def _change_afresh(self, request: _Request) -> Any:
        self._cache.pop(request.table_id, None)
        for attempt in range(_ATTEMPTS):
            before = await self._load(request.table_id)
            change = self._take_step(request, before)
            if not change.must_store:
                answer, before.attendance = request.read and request.read(change), None
                self._remember(before)
                return answer
            # If every write is slow, refusing them all would stop the site for good.
            write = self._write(request, change, before, however_late=attempt > 0)
            if await self._confirm(write):
                self._remember(write.after, write.draft.kept)
                return write.answer
        raise Refusal("unavailable", "the table is changing too fast")

    async def _load(self, table_id: str) -> Stored:
        try:
            return await self._repository.load(table_id)
        except CorruptTableError as error:
            log.error("corrupt table", table=table_id, error=str(error))
            await self._discard(table_id, ANY_TOKEN)
            raise Refusal("no_table", "that table was damaged and has closed") from None

    async def _discard(self, table_id: str, token: str, earliest: int = 0) -> None:
        closed_at = max(self._repository.now(table_id), earliest)
        draft = self._announcer.draft_closing(table_id, closed_at)
        outcomes, place = self._repository.close(table_id, token, closed_at, draft.letters)
        if (await outcomes)[place]:
            await self._announcer.announce(draft)

    def _take_step(self, request: _Request, before: Stored) -> Change:
        now = self._repository.now(request.table_id)
        table = before.table or (request.create(now, before.closed_at) if request.create else None)
        if not table:
            raise Refusal("no_table", "that table has closed, or never existed")
        change = Change(table, now, self._timing, _RANDOM, ahead=self._repository.ahead(table.id))
        change.opened = before.table is None
        if before.upgraded:
            change.relist()
        take_step(change, request.step, before.attendance)
        return change

    def _write(
        self,
        request: _Request,
        change: Change,
        before: Stored,
        kept: object = None,
        *,
        however_late: bool = False,
    ) -> _Write:
        table, draft = change.table, self._announcer.draft(change, kept)
        answer = request.read and request.read(change)
        if change.closed:
            closing = self._repository.close(table.id, before.token, change.closed_at, draft.letters)
            return _Write(request, answer, None, None, draft, closing)
        deadline, prepared = next_deadline(table, self._timing), None if however_late else change.now
        after, stored = self._repository.commit(
            table, before, deadline, draft.letters, prepared, only_moves=kept is not None
        )
        return _Write(request, answer, after, None if change.clocks_stopped else deadline, draft, stored)

    async def _confirm(self, write: _Write) -> bool:
        table_id, (outcomes, place), stored = write.request.table_id, write.stored, False
        try:
            stored = (await outcomes)[place]
        finally:
            if not stored:
                self._cache.pop(table_id, None)
        if not stored:
            return False
        await self._announcer.announce(write.draft)
        if write.deadline is not None:
            self._on_deadline(table_id, write.deadline)
        return True

    def _remember(self, stored: Stored | None, kept: object = None) -> None:
        if stored and stored.table:
            self._cache[stored.table.id] = (time.monotonic(), stored, kept)
