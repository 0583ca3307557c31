"""Every screen, into build/screenshots: `python -m tests.journeys.screenshots [SIZE ...] [TOUR ...]`."""

import asyncio
import sys
from pathlib import Path
from typing import NamedTuple

from playwright.async_api import Browser, Page

from tests.journeys.browsers import chromium
from tests.journeys.fit import LARGE_LAPTOP, LARGE_PHONE, ZOOMED, Sight, faults, misfits
from tests.journeys.screenshots.itinerary import TOURS, Tour
from tests.journeys.screenshots.tourist import touring
from tests.journeys.visitor import DESKTOP, LAPTOP, PHONE, PHONE_SIDEWAYS, SMALL_PHONE

FOLDER = Path("build/screenshots")
# As another tab would, so that the screen on show stays open.
SWITCH_LARGE_TEXT = """largeText => {
    const key = 'pisti.preferences';
    localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key] ?? '{}'), largeText});
    dispatchEvent(new StorageEvent('storage', {key}));
}"""


class Size(NamedTuple):
    window: dict[str, int]
    scale: int = 1
    language: str = "en"
    sight: Sight | None = None
    """Little shows at once with one of these, so there is a picture of each screenful."""
    large_text: bool = False


SIZES = {
    "small": Size(SMALL_PHONE, 2),
    "small-tr": Size(SMALL_PHONE, 2, "tr"),
    "phone": Size(PHONE, 2),
    "phone-tr": Size({"width": 390, "height": 780}, 2, "tr"),
    "sideways": Size(PHONE_SIDEWAYS, 2),
    "laptop": Size(LAPTOP),
    "desktop": Size(DESKTOP),
    "zoomed": Size(PHONE, 2, "en", ZOOMED),
    "zoomed-tr": Size(PHONE, 2, "tr", ZOOMED),
    "large-phone-tr": Size(PHONE, 1, "tr", LARGE_PHONE),
    "large-laptop": Size(PHONE, 1, "en", LARGE_LAPTOP),
    "switch-small-tr": Size(PHONE, 2, "tr", Sight("small", 320, 568), large_text=True),
    "switch-sideways": Size(PHONE, 2, "en", Sight("sideways", 640, 360), large_text=True),
    "switch-laptop": Size(PHONE, 1, "en", Sight("laptop", 1280, 720), large_text=True),
}


async def photograph(browser: Browser, tour: Tour, name: str) -> None:
    window, scale, language, sight, large_text = SIZES[name]

    async def look(page: Page, stop: str) -> None:
        if large_text:
            await page.evaluate(SWITCH_LARGE_TEXT, True)
        if sight:
            found = await misfits(page, [sight._replace(name=name)], pictures=FOLDER / stop)
        else:
            found = await faults(page)
            await page.screenshot(path=FOLDER / f"{stop}-{name}.png")
        if large_text:
            await page.evaluate(SWITCH_LARGE_TEXT, False)
        for fault in found:
            print(f"{stop}: {fault}")

    async with touring(browser, language, look, size=window, device_scale_factor=scale) as me:
        await tour(me)


async def main(names: list[str]) -> None:
    tours = {tour.__name__: tour for tour in TOURS}
    if unknown := set(names) - {*SIZES, *tours}:
        sys.exit(f"{', '.join(unknown)}? The sizes are {', '.join(SIZES)}. The tours are {', '.join(tours)}.")
    async with chromium() as browser:
        for size in [name for name in names if name in SIZES] or SIZES:
            for tour in [tours[name] for name in names if name in tours] or TOURS:
                await photograph(browser, tour, size)
            print(f"{FOLDER}/*-{size}*.png")


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    asyncio.run(main(sys.argv[1:]))
