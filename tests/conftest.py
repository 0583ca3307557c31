"""Real sites for tests: NATS, Redis and the six services, as processes."""

import gc
from contextlib import AsyncExitStack

import pytest

from pisti_client import Client
from tests.push_service import running_push_service
from tests.sites import running_site


def pytest_configure():
    # At Python's default, looking for garbage takes a good part of the imports and simulations.
    gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """Files that are marked long go first, and then the largest, so that the workers end together.

    The journeys, which keep the cores busy, take turns with the files that mostly wait on a site.
    """
    files = sorted({item.path for item in items}, key=lambda file: (-file.stat().st_size, file))
    busy = [file for file in files if file.parent.name == "journeys"]
    waiting = [file for file in files if file not in busy]
    places = {file: number / len(kind) for kind in (busy, waiting) for number, file in enumerate(kind)}
    items.sort(key=lambda item: (not item.get_closest_marker("long"), places[item.path], item.path))


def pytest_collection_finish():
    # Looking for garbage among all that is imported could stall a test for longer than its clocks allow.
    gc.freeze()


@pytest.fixture(scope="session")
async def push_service():
    """On loopback. A site sends to it only with `push_origins=push_service.origin`."""
    async with running_push_service() as service:
        yield service


@pytest.fixture(scope="session")
async def site(tmp_path_factory, push_service):
    """One site for every test that needs no settings of its own. Other tests' tables may be in its lobby."""
    async with running_site(tmp_path_factory.mktemp("site"), push_origins=push_service.origin) as shared:
        yield shared


@pytest.fixture
async def start_site(tmp_path_factory):
    """`await start_site(copies={"table": 2}, turn_seconds=2)`: a site for this test alone."""
    async with AsyncExitStack() as stack:
        yield lambda **settings: stack.enter_async_context(
            running_site(tmp_path_factory.mktemp("site"), **settings)
        )


@pytest.fixture
async def connect(site):
    """`await connect()`: a player on `site`. `client.frames` holds every frame that they were sent."""
    async with AsyncExitStack() as stack:

        async def connect(cookie=None, url=None):
            frames = []
            client = Client(url or site.url, cookie, on_frame=frames.append)
            client.frames = frames
            return await stack.enter_async_context(client)

        yield connect
