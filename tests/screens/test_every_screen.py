"""Every screen and sheet fits a zoomed phone and large text, in both languages."""

import re
from collections.abc import AsyncIterator
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.async_api import Browser, Page, async_playwright

from tests.journeys.browsers import THRIFTY, launch_shell
from tests.journeys.fit import misfits
from tests.journeys.screenshots.itinerary import TOURS, Tour
from tests.journeys.screenshots.tourist import LOCALES, touring
from tests.journeys.visitor import PHONE

ROUTES = Path(__file__).parents[2] / "web/src/app/routes.ts"


@pytest.fixture(scope="session")
async def browser() -> AsyncIterator[Browser]:
    async with async_playwright() as playwright, await launch_shell(playwright, *THRIFTY) as launched:
        yield launched


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("tour", TOURS)
async def test_each_stop_fits(browser: Browser, tour: Tour, language: str) -> None:
    faults, routes = [], set()

    async def look(page: Page, stop: str) -> None:
        routes.add(re.sub(r"[0-9a-f]{16}", ":id", urlsplit(page.url).path))
        faults.extend(f"{stop}, {fault}" for fault in await misfits(page))

    try:
        async with touring(browser, language, look, size=PHONE) as me:
            await tour(me)
    finally:
        # A tour that cannot go on may have been stopped by one of these.
        print(*faults, sep="\n")
    assert len(faults) == 0
    assert routes >= TOURS[tour]


def test_the_tours_stop_at_every_route() -> None:
    routes = {"/", *re.findall(r"path: '(.+?)'", ROUTES.read_text())}
    assert set().union(*TOURS.values()) == routes
