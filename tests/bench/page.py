"""The page on a slow phone. `python -m tests.bench.page PART…` runs some of its parts."""

import asyncio
import sys

from tests.bench.phone import offline, opening, play, screens
from tests.journeys.browsers import chromium

PARTS = {
    "opening": opening.measure,
    "screens": screens.usual,
    "tenfold": screens.tenfold,
    "frames": play.frames,
    "offline": offline.measure,
    "memory": play.memory,
}


async def run(names):
    rows = {}
    async with chromium() as browser:
        for name in names:
            rows |= await PARTS[name](browser)
    return rows


def measure():
    return asyncio.run(run(PARTS))


if __name__ == "__main__":
    for name, value in asyncio.run(run(sys.argv[1:] or PARTS)).items():
        print(f"{name:<56}{value}")
