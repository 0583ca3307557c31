"""People with browsers. A test fails if any of their pages logs an error or breaks the CSP."""

from contextlib import AsyncExitStack

import pytest
from playwright.async_api import async_playwright

from tests.journeys.browsers import THRIFTY, launch, launch_shell
from tests.journeys.visitor import Visitor
from tests.sites import close_every_table

MUTE = """try { localStorage['pisti.preferences'] ??= '{"muted": true}' } catch {}"""


@pytest.fixture(scope="session")
async def playwright():
    async with async_playwright() as started:
        yield started


@pytest.fixture(scope="session")
async def browser(playwright):
    async with await launch_shell(playwright, *THRIFTY) as launched:
        yield launched


@pytest.fixture
async def visit(playwright, browser, site):
    """`await visit("/help", size=PHONE, locale="tr-TR")`: a new person, by default in the lobby of `site`.

    With the path None nothing is loaded yet. Motion is reduced unless `motion=True`, and the page is muted
    unless `sound=True`. Only with `notifies=True` can it show notifications.
    """
    await close_every_table(site)
    visitors = []

    async with AsyncExitStack() as stack:

        async def visit(path="/", *, url=None, sound=False, notifies=False, **context):
            theirs = browser
            if notifies:
                theirs = await stack.enter_async_context(await launch(playwright, *THRIFTY))
                context["service_workers"] = "allow"
            visitors.append(visitor := await Visitor.arrive(theirs, url or site.url, **context))
            stack.push_async_callback(visitor.close)
            if not sound:
                await visitor.page.add_init_script(MUTE)
            return visitor if path is None else await visitor.go(path)

        yield visit
        problems = [problem for visitor in visitors for problem in visitor.problems]
    assert problems == []
