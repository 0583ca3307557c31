"""Each test runs in Firefox and in WebKit, and fails if the page logs an error or breaks the CSP."""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import pisti_gateway
from tests.firefox_and_webkit.drivers import firefox, webkit
from tests.firefox_and_webkit.front import Front
from tests.firefox_and_webkit.player import Player
from tests.journeys.visitor import PHONE
from tests.sites import close_every_table, running_site


@pytest.fixture(scope="session")
async def site(tmp_path_factory):
    """It serves the built page, with watch.js as its first script."""
    page = tmp_path_factory.mktemp("page")
    shutil.copytree(Path(pisti_gateway.__file__).with_name("page"), page, dirs_exist_ok=True)
    shutil.copy(Path(__file__).with_name("watch.js"), page)
    index = page / "index.html"
    index.write_bytes(index.read_bytes().replace(b"<script", b'<script src="/watch.js"></script><script', 1))
    async with running_site(
        tmp_path_factory.mktemp("site"), page_dir=page, turn_seconds=120, menu_seconds=120
    ) as running:
        yield running


@pytest.fixture
async def front(site):
    async with Front() as proxy:
        proxy.url = f"http://{await proxy.listen([urlsplit(site.url).port])}"
        yield proxy


@pytest.fixture
def motion():
    """Reduced unless a test asks for it, since every frame is drawn without a GPU."""
    return False


@pytest.fixture(params=[firefox, webkit])
async def me(request, site, front, motion, tmp_path):
    """A new person in the lobby, on a phone's screen."""
    await close_every_table(site)
    with request.param(tmp_path, motion=motion) as driver:
        player = Player(request.param.__name__, driver, front.url)
        await player.resize(PHONE)
        await player.go("/")
        assert await player.evaluate("matchMedia('(prefers-reduced-motion)').matches") != motion
        yield player
        assert await player.problems() == ""
