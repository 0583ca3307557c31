"""Work in the background that is neither garbage-collected nor allowed to fail in silence."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from contextlib import suppress
from typing import Any, TypeVar

from pisti_protocol.errors import Refusal
from pisti_runtime.logs import log

Result = TypeVar("Result")
_RETRY_SECONDS = 0.25


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._named: set[Hashable] = set()
        self.stopping = False

    def __len__(self) -> int:
        return len(self._running)

    def spawn(self, work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
        """A refusal ends `work` quietly: whatever runs here is tried again by its own deadline or loop."""
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def spawn_once(self, name: Hashable, work: Callable[[], Coroutine[Any, Any, Any]]) -> None:
        """Unless work of this name is running. Repeats come when the site is slow, and must not slow it."""
        if name not in self._named:
            self._named.add(name)
            self.spawn(work()).add_done_callback(lambda _: self._named.remove(name))

    def every(self, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        """Start `work` on a fixed beat, whether or not its last run has ended."""

        async def once() -> None:
            await work()

        def repeat() -> None:
            if not self.stopping:
                self.spawn(once())
                loop.call_later(seconds, repeat)

        loop = asyncio.get_running_loop()
        loop.call_soon(repeat)

    def stop_repeating(self) -> None:
        self.stopping = True

    async def finish(self, seconds: float) -> None:
        self.stop_repeating()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._running:
                    await asyncio.wait(self._running)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refusal):
            log.error("background work failed", exc_info=error)


async def until_done(work: Callable[[], Awaitable[None]]) -> None:
    """Start `work` again until it runs to its end, which it does once all that it needs is there."""
    while True:
        try:
            return await work()
        except Refusal:
            await asyncio.sleep(_RETRY_SECONDS)
