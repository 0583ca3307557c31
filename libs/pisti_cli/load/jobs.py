"""Many small jobs, a few at a time."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from rich.progress import Progress

_AT_ONCE = 200


async def each(progress: Progress, label: str, jobs: Sequence[Callable[[], Awaitable[None]]]) -> None:
    bar, waiting = progress.add_task(label, total=len(jobs)), iter(jobs)

    async def work() -> None:
        for job in waiting:
            await job()
            progress.advance(bar)

    # Few at once in a small run, where the buffers of a rush would outweigh the sockets.
    await asyncio.gather(*(work() for _ in range(min(_AT_ONCE, 1 + len(jobs) // 10))))


async def stop(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
