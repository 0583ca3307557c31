"""A Compose site, run from a copy of deploy/ by the script that operators use."""

import asyncio
import os
import shutil
import ssl
from contextlib import asynccontextmanager

from pisti_cli.local_site.network import reserved_port
from pisti_protocol.base import new_id
from tests.containers import DEPLOY
from tests.sites import TEST_SETTINGS, variables
from tests.steady_games import TURN_SECONDS

CADDY_ROOT = "/data/caddy/pki/authorities/local/root.crt"


async def run(*command, env=None, check=True):
    process = await asyncio.create_subprocess_exec(
        *command,
        env=os.environ | (env or {}),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output = (await process.communicate())[0].decode()
    assert not check or process.returncode == 0, output
    return output


@asynccontextmanager
async def new_stack(folder):
    """Nothing runs yet."""
    shutil.copytree(DEPLOY, folder / "deploy", ignore=shutil.ignore_patterns(".env*", "before-upgrade*"))
    with reserved_port() as http_port, reserved_port() as https_port:
        stack = Stack(folder / "deploy", http_port, https_port)
        stack.configure()
        try:
            yield stack
        finally:
            print(await stack.compose("logs", "--no-color", "--tail=10"))
            await stack.remove()


class Stack:
    def __init__(self, folder, http_port, https_port):
        self.folder, self.http_port, self.https_port = folder, http_port, https_port
        self.project = f"pisti-test-{new_id()}"
        self.url, self.tls = f"http://127.0.0.1:{http_port}", None
        self.ports = {"HTTP_PORT": f"127.0.0.1:{http_port}", "HTTPS_PORT": f"127.0.0.1:{https_port}"}
        self._images = []

    def remember(self, **options):
        with (self.folder / ".env").open("a") as file:
            file.writelines(f"{name}={value}\n" for name, value in options.items())

    async def image(self, name, changes):
        """The name of an image made from the real one."""
        (context := self.folder.with_name(name)).mkdir()
        (context / "Dockerfile").write_text(f"FROM pisti\n{changes}\n")
        await run("docker", "build", "--tag", tag := f"{self.project}:{name}", context)
        self._images.append(tag)
        return tag

    def configure(self, **settings):
        chosen = variables(TEST_SETTINGS | {"turn_seconds": TURN_SECONDS} | settings)
        (self.folder / "settings.env").write_text("".join(f"{n}={value}\n" for n, value in chosen.items()))

    async def compose(self, *arguments, check=True, **env):
        env["COMPOSE_PROJECT_NAME"] = self.project
        return await run(self.folder / "compose.sh", *arguments, env=env, check=check)

    async def containers(self, *services):
        """Those that run; without a service, all of them."""
        ours = f"--filter=label=com.docker.compose.project={self.project}"
        listed = await run("docker", "ps", ours, '--format={{.ID}} {{.Label "com.docker.compose.service"}}')
        return [who for who, name in map(str.split, listed.splitlines()) if name in services or not services]

    async def healthy(self):
        return "health: starting" not in await run("docker", "ps", f"--filter=name={self.project}")

    async def remove(self):
        """Docker can miscount the members of a network when containers come and go together.

        `down` then fails on the empty network, and keeps the volumes. A prune would pass over it, but
        Docker refuses one while another worker's runs.
        """
        ours = f"--filter=label=com.docker.compose.project={self.project}"
        await self.compose("rm", "--stop", "--force", "-v")
        for volume in (await run("docker", "volume", "ls", "--quiet", ours)).split():
            await run("docker", "volume", "rm", volume)
        for network in (await run("docker", "network", "ls", "--quiet", ours)).split():
            await run("docker", "network", "rm", network, check=False)
        for image in self._images:
            await run("docker", "image", "rm", image)

    async def use_https(self):
        """For localhost, Caddy signs its own certificate."""
        await self.compose("start", DOMAIN="localhost")
        [caddy] = await self.containers("caddy")
        self.tls = ssl.create_default_context(cadata=await run("docker", "exec", caddy, "cat", CADDY_ROOT))
        self.url = f"https://localhost:{self.https_port}"
