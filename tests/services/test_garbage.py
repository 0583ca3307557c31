"""This runs in a process of its own, since it takes over the collector."""

import asyncio
import gc
import subprocess
import sys
import weakref

from pisti_runtime.garbage import collect_garbage
from pisti_runtime.tasks import Tasks
from tests.sites import eventually


class Knot:
    def __init__(self):
        self.itself = self


async def crowd_then_garbage():
    crowd, walks = [], []
    gc.callbacks.append(lambda phase, info: phase == "stop" and walks.append(info["generation"]))
    collect_garbage(tasks := Tasks(), lambda: 2 * len(crowd))

    async def walked(times):
        async def done():
            return len(walks) >= times

        await eventually(done)

    young = weakref.ref(Knot())
    await walked(1)
    assert young() is None

    crowd += (Knot() for _ in range(2 * sys.getallocatedblocks()))
    old = weakref.ref(crowd[0])
    await walked(10)
    assert set(walks) == {0}

    crowd.clear()
    await walked(20)
    assert old() is None
    assert walks.count(2) == 1
    await tasks.finish(1)


def test_a_crowd_is_walked_only_once_it_is_garbage():
    subprocess.run([sys.executable, "-m", "tests.services.test_garbage"], check=True)


if __name__ == "__main__":
    asyncio.run(crowd_then_garbage())
