"""People with browsers. A test fails if any of their pages logs an error or breaks the CSP."""

import pytest

from tests.journeys.visitor import Visitor, chromium
from tests.sites import close_every_table

MUTE = """try { localStorage['pisti.preferences'] ??= '{"muted": true}' } catch {}"""


@pytest.fixture(scope="session")
async def browser():
    async with chromium(paints=False) as launched:
        yield launched


@pytest.fixture
async def visit(browser, site):
    """`await visit("/help", size=PHONE, locale="tr-TR")`: a new person, by default in the lobby of `site`.

    With the path None nothing is loaded yet. Motion is reduced unless `motion=True`, and the page is muted
    unless `sound=True`.
    """
    await close_every_table(site)
    visitors = []

    async def visit(path="/", *, url=None, sound=False, **context):
        visitors.append(visitor := await Visitor.arrive(browser, url or site.url, **context))
        if not sound:
            await visitor.page.add_init_script(MUTE)
        return visitor if path is None else await visitor.go(path)

    yield visit
    problems = [problem for visitor in visitors for problem in visitor.problems]
    for visitor in visitors:
        await visitor.close()
    assert problems == []
