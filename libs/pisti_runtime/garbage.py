"""Collecting cycles without stopping play.

Left alone, Python walks every open socket and table again and again. With 18,000 sockets, one walk takes
most of a second and finds next to nothing.
"""

import gc
import sys
from collections.abc import Callable

from pisti_runtime.tasks import Tasks

_YOUNG_SECONDS = 0.25
_COUNT_EVERY = 8
_GROWTH = 1.5


def collect_garbage(tasks: Tasks, blocks_in_use: Callable[[], int]) -> None:
    """From now on, only new objects are looked at, until the heap is half again as large as it should be.

    `blocks_in_use` estimates what the sockets or tables now open hold, so a crowd is not taken for garbage.
    """
    gc.disable()
    gc.freeze()
    at_start = sys.getallocatedblocks()
    beats, others = 0, at_start

    async def collect() -> None:
        nonlocal beats, others
        beats += 1
        if beats % _COUNT_EVERY == 0 and sys.getallocatedblocks() > (others + blocks_in_use()) * _GROWTH:
            gc.collect()
            others = max(at_start, sys.getallocatedblocks() - blocks_in_use())
        else:
            gc.collect(0)

    tasks.every(_YOUNG_SECONDS, collect)
