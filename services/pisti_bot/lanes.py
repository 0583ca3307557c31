"""Threads for each kind of thinking. Before every step, a lane gives way to those that are more pressing."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from typing import TypeVar

from pisti_protocol.errors import Refusal
from pisti_rules import IllegalPlayError, MalformedError

Result = TypeVar("Result")
_REST_PER_SECOND_LOST, _LONGEST_REST_SECONDS = 10, 0.5


class Lane:
    def __init__(
        self, name: str, *, after: Sequence["Lane"] = (), patience: float = 0, threads: int = 1
    ) -> None:
        """A step waits for the lanes in `after` for `patience` seconds at most: a busy site never rests."""
        self.unfinished = 0
        self._after, self._patience = after, patience
        self._threads = ThreadPoolExecutor(threads, name)
        self._free_threads = asyncio.Semaphore(threads) if after else nullcontext()
        self._idle = asyncio.Event()

    async def run(self, step: Callable[[], Result]) -> Result:
        self.unfinished += 1
        self._idle.clear()
        try:
            async with self._free_threads:
                if self._after:
                    await self.give_way(self._patience)
                return await self._in_thread(step)
        except (MalformedError, IllegalPlayError):
            # The cause names cards, so it must not travel or be logged.
            raise Refusal("malformed", "that position is impossible") from None
        finally:
            self.unfinished -= 1
            if not self.unfinished:
                self._idle.set()

    async def give_way(self, seconds: float) -> bool:
        """Whether all that is more pressing was done within this time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while busy := next((lane for lane in self._after if lane.unfinished), None):
                    await busy._idle.wait()
                return True
        return False

    async def _in_thread(self, step: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._threads, step)


class SpareLane(Lane):
    """Gives way to other processes too, by resting after a step that had to share its core.

    A low priority would not do: a thread that is kept off the core while it holds the GIL stops all the rest.
    """

    async def _in_thread(self, step: Callable[[], Result]) -> Result:
        def timed() -> tuple[Result, float]:
            began, used = time.perf_counter(), time.thread_time()
            result = step()
            return result, rest_after(time.perf_counter() - began, time.thread_time() - used)

        result, rest = await super()._in_thread(timed)
        await asyncio.sleep(rest)
        return result


def rest_after(seconds: float, on_core: float) -> float:
    """Next to nothing for a step that was hardly held up, and five times its work for one at half speed."""
    lost = seconds - on_core
    return min(_LONGEST_REST_SECONDS, _REST_PER_SECOND_LOST * lost * lost / seconds) if lost > 0 else 0
