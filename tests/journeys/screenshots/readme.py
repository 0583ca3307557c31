"""`make pictures`: takes the README's pictures from parts of the tours, into docs/images."""

import asyncio
import sys
from pathlib import Path

from playwright.async_api import Browser, Page

from tests.journeys.browsers import chromium
from tests.journeys.fit import faults
from tests.journeys.screenshots import events, lobby, tables
from tests.journeys.screenshots.tourist import touring
from tests.journeys.visitor import LAPTOP

IMAGES = Path("docs/images")
WIDE = {"size": LAPTOP}
TALL = {"size": {"width": 390, "height": 780}, "device_scale_factor": 1.25}
# The file, and the screen, tour and stop that it comes from.
PICTURES = {
    "table": (WIDE, tables.match, "table"),
    "lobby": (TALL, lobby.lobby, "lobby"),
    "bluff": (TALL, tables.bluff, "bluff-answer"),
    "review": (TALL, tables.guided_game, "review"),
    "event": (TALL, events.hall, "event-podium"),
}


class Taken(Exception):
    """Ends a tour at its picture."""


async def take(browser: Browser, picture: str) -> None:
    screen, tour, wanted = PICTURES[picture]

    async def look(page: Page, stop: str) -> None:
        if stop == wanted:
            for fault in await faults(page):
                print(f"{stop}: {fault}")
            await page.screenshot(path=IMAGES / f"{picture}.jpg", quality=80)
            raise Taken

    async with touring(browser, "en", look, **screen) as me:
        try:
            await tour(me)
        except Taken:
            return
    raise LookupError(f"the tour did not come to {wanted}")


async def main(pictures: list[str]) -> None:
    async with chromium() as browser:
        for picture in pictures:
            await take(browser, picture)
            print(IMAGES / f"{picture}.jpg")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or list(PICTURES)))
