import shutil
from contextlib import AsyncExitStack

import pytest

from pisti_cli.local_site.network import reserved_port
from pisti_cli.services import Service
from pisti_client import Client
from tests.containers import DEPLOY
from tests.deploy.stack import Stack
from tests.sites import eventually


@pytest.fixture(scope="session")
async def stack(tmp_path_factory):
    """Two copies of each service."""
    folder = tmp_path_factory.mktemp("compose") / "deploy"
    shutil.copytree(DEPLOY, folder, ignore=shutil.ignore_patterns(".env*"))
    with reserved_port() as http_port, reserved_port() as https_port:
        stack = Stack(folder, http_port, https_port)
    stack.configure()
    try:
        said = await stack.compose(
            "start", HTTP_PORT=f"127.0.0.1:{http_port}", HTTPS_PORT=f"127.0.0.1:{https_port}"
        )
        assert f"ready: {stack.url}" in said
        await stack.compose("up", "--detach", *(f"--scale={service}=2" for service in Service))
        await eventually(stack.healthy, 120)
        yield stack
    finally:
        print(await stack.compose("logs", "--no-color", "--tail=10"))
        await stack.remove()


@pytest.fixture
async def connect(stack):
    async with AsyncExitStack() as clients:

        async def connect(cookie=None):
            frames = []
            client = Client(stack.url, cookie, tls=stack.tls, on_frame=frames.append)
            client.frames = frames
            return await clients.enter_async_context(client)

        yield connect
