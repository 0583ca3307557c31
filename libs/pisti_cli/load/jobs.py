"""The stages of a run, each with its progress bar."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from rich.progress import Progress

_AT_ONCE = 200


async def each(progress: Progress, label: str, jobs: Sequence[Callable[[], Awaitable[None]]]) -> None:
    """Many small jobs, a few at a time."""
    bar, waiting = progress.add_task(label, total=len(jobs)), iter(jobs)

    async def work() -> None:
        for job in waiting:
            await job()
            progress.advance(bar)

    # Few at once in a small run, where the buffers of a rush would outweigh the sockets.
    await asyncio.gather(*(work() for _ in range(min(_AT_ONCE, 1 + len(jobs) // 10))))


async def wait(progress: Progress, label: str, seconds: float) -> float:
    """Returns how long it really took."""
    bar, started = progress.add_task(label, total=seconds), time.perf_counter()
    while (elapsed := time.perf_counter() - started) < seconds:
        progress.update(bar, completed=elapsed)
        await asyncio.sleep(min(0.5, seconds - elapsed))
    progress.update(bar, completed=seconds)
    return elapsed


async def stop(tasks: Sequence[asyncio.Task[Any]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
