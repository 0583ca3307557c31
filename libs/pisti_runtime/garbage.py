"""Collecting cycles without stopping play.

Left alone, Python walks every open socket and table again and again, a tenth of a second at a time.
"""

import gc
import sys

from pisti_runtime.tasks import Tasks

_YOUNG_SECONDS = 0.25
_COUNT_EVERY = 8
_GROWTH = 1.5


def collect_garbage(tasks: Tasks) -> None:
    """From now on, only new objects are looked at, until the heap has grown by half."""
    gc.disable()
    gc.freeze()
    beats, blocks = 0, sys.getallocatedblocks()

    async def collect() -> None:
        nonlocal beats, blocks
        beats += 1
        if beats % _COUNT_EVERY == 0 and sys.getallocatedblocks() > blocks * _GROWTH:
            gc.collect()
            blocks = sys.getallocatedblocks()
        else:
            gc.collect(0)

    tasks.every(_YOUNG_SECONDS, collect)
