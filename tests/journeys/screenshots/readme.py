"""`make pictures`: takes the README's pictures from parts of the tour, into docs/images."""

import asyncio
import sys
from pathlib import Path

from tests.journeys.browsers import chromium
from tests.journeys.screenshots.events import tour_event_hall
from tests.journeys.screenshots.tables import tour_bluff, tour_guided_game, tour_lobby, tour_match, touring
from tests.journeys.screenshots.tourist import Tourist
from tests.journeys.visitor import LAPTOP

IMAGES = Path("docs/images")
WIDE = {"size": LAPTOP}
TALL = {"size": {"width": 390, "height": 780}, "device_scale_factor": 1.25}
# The file, and the screen, tour and shot that it comes from.
PICTURES = {
    "table": (WIDE, lambda me, stack, site: tour_match(me, stack), "table"),
    "lobby": (TALL, lambda me, stack, site: tour_lobby(me), "lobby"),
    "bluff": (TALL, tour_bluff, "bluff-answer"),
    "review": (TALL, lambda me, stack, site: tour_guided_game(me), "review"),
    "event": (TALL, lambda me, stack, site: tour_event_hall(me, stack), "event-podium"),
}


class Taken(Exception):
    """Ends a tour at its picture."""


async def take(browser, picture):
    screen, tour, shot = PICTURES[picture]

    class Photographer(Tourist):
        async def save(self, name):
            if name == shot:
                await self.page.screenshot(path=IMAGES / f"{picture}.jpg", quality=80)
                raise Taken

    async with touring(Photographer, browser, screen) as (me, stack, site):
        try:
            await tour(me, stack, site)
        except Taken:
            await me.page.context.close()
        else:
            raise LookupError(f"the tour did not come to {shot}")


async def main(pictures):
    async with chromium() as browser:
        for picture in pictures:
            await take(browser, picture)
            print(IMAGES / f"{picture}.jpg")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or list(PICTURES)))
