"""A Compose site, run from a copy of deploy/ by the script that operators use."""

import asyncio
import os
import ssl

from pisti_protocol.base import new_id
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


class Stack:
    def __init__(self, folder, http_port, https_port):
        self.folder, self.http_port, self.https_port = folder, http_port, https_port
        self.project = f"pisti-test-{new_id()}"
        self.url, self.tls = f"http://127.0.0.1:{http_port}", None

    def configure(self, **settings):
        chosen = variables(TEST_SETTINGS | {"turn_seconds": TURN_SECONDS} | settings)
        (self.folder / "settings.env").write_text("".join(f"{n}={value}\n" for n, value in chosen.items()))

    async def compose(self, *arguments, check=True, **env):
        env["COMPOSE_PROJECT_NAME"] = self.project
        return await run(self.folder / "compose.sh", *arguments, env=env, check=check)

    async def containers(self, service=None):
        labels = [f"project={self.project}", *([f"service={service}"] if service else [])]
        filters = [f"--filter=label=com.docker.compose.{label}" for label in labels]
        return (await run("docker", "ps", "--quiet", *filters)).split()

    async def healthy(self):
        return "health: starting" not in await run("docker", "ps", f"--filter=name={self.project}")

    async def remove(self):
        """Docker can miscount the members of a network when containers come and go together.

        `down` then fails on the empty network, and keeps the volumes. A prune passes over it.
        """
        ours = f"--filter=label=com.docker.compose.project={self.project}"
        await self.compose("rm", "--stop", "--force", "-v")
        for volume in (await run("docker", "volume", "ls", "--quiet", ours)).split():
            await run("docker", "volume", "rm", volume)
        await run("docker", "network", "prune", "--force", ours)

    async def use_https(self):
        """For localhost, Caddy signs its own certificate."""
        await self.compose("start", DOMAIN="localhost")
        [caddy] = await self.containers("caddy")
        self.tls = ssl.create_default_context(cadata=await run("docker", "exec", caddy, "cat", CADDY_ROOT))
        self.url = f"https://localhost:{self.https_port}"
