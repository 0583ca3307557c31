"""Whether the present page fits a zoomed phone and large text: `assert await misfits(me.page) == []`."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.async_api import Page

FAULTS = Path(__file__).with_suffix(".js").read_text()
USUAL_FONT = 16
MOST_PICTURES = 8
# Moves the largest thing that scrolls to that screenful, and says whether there is one.
SCROLL_TO = """screenful => {
    const root = [...document.querySelectorAll(':modal')].at(-1) ?? document.documentElement;
    const scrolls = each => each === document.documentElement || getComputedStyle(each).overflowY === 'auto';
    const [largest] = [root, ...root.querySelectorAll('*')]
        .filter(each => each.scrollHeight > each.clientHeight + 1 && scrolls(each))
        .sort((one, other) => other.clientHeight - one.clientHeight);
    const before = largest?.scrollTop;
    largest?.scrollTo({top: screenful * largest.clientHeight * 0.9, behavior: 'instant'});
    return !screenful || largest?.scrollTop !== before;
}"""


class Sight(NamedTuple):
    """A window, and the browser's default font size, in CSS pixels."""

    name: str
    width: int
    height: int
    font: int = USUAL_FONT


ZOOMED = Sight("zoomed", 195, 390)
"""A phone of 390 by 780 at 200%."""
LARGE_PHONE = Sight("large-phone", 390, 780, font=32)
LARGE_LAPTOP = Sight("large-laptop", 1280, 720, font=32)
SIGHTS = (ZOOMED, LARGE_PHONE, LARGE_LAPTOP)


async def faults(page: Page) -> list[str]:
    """What does not fit at the page's present size. With a dialog open, only that is looked at."""
    found: list[str] = await page.evaluate(FAULTS)
    return found


async def misfits(page: Page, sights: Iterable[Sight] = SIGHTS, *, pictures: Path | None = None) -> list[str]:
    """The faults at each of these sizes, after which the page is as it was.

    With `pictures=Path("build/menu")` and a browser that paints, it also writes `build/menu-zoomed-1.png`
    and so on, one for each screenful.
    """
    found = []
    async with changing_sight(page) as see_with:
        for sight in sights:
            await see_with(sight)
            found += [f"{sight.name}: {fault}" for fault in await faults(page)]
            if pictures:
                await photograph(page, f"{pictures}-{sight.name}")
    return found


@asynccontextmanager
async def seen_with(page: Page, sight: Sight) -> AsyncIterator[None]:
    async with changing_sight(page) as see_with:
        await see_with(sight)
        yield


@asynccontextmanager
async def changing_sight(page: Page) -> AsyncIterator[Callable[[Sight], Awaitable[None]]]:
    """Gives the way to change the window and the font, and puts both back afterwards."""
    assert page.viewport_size
    usual = present = Sight("usual", **page.viewport_size)

    async def see_with(sight: Sight) -> None:
        nonlocal present
        await page.set_viewport_size({"width": sight.width, "height": sight.height})
        if sight.font != present.font:
            await set_default_font(page, sight.font)
        present = sight

    try:
        yield see_with
    finally:
        await see_with(usual)


async def set_default_font(page: Page, pixels: int) -> None:
    """As the browser's settings do. Unlike a style on the root, it also moves the media queries in em."""
    session = await page.context.new_cdp_session(page)
    await session.send("Page.setFontSizes", {"fontSizes": {"standard": pixels, "fixed": pixels * 13 // 16}})
    await session.detach()


async def photograph(page: Page, stem: str) -> None:
    for screenful in range(MOST_PICTURES):
        if not await page.evaluate(SCROLL_TO, screenful):
            break
        await page.screenshot(path=f"{stem}-{screenful + 1}.png")
    await page.evaluate(SCROLL_TO, 0)
