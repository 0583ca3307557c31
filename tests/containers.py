"""A site whose NATS and Redis are the images that Compose runs, started by testcontainers."""

import asyncio
import os
import signal
from pathlib import Path

import yaml
from testcontainers.core.container import DockerContainer

from pisti_cli.local_site import LocalSite, Secrets
from pisti_cli.local_site.network import LOOPBACK, reserved_port
from pisti_cli.local_site.servers import nats_passwords, nats_probe, redis_probe
from tests.sites import eventually

DEPLOY = Path(__file__).parents[1] / "deploy"
REDIS_COMMAND = "exec redis-server /etc/pisti/redis.conf --dir /data - <<END\nrequirepass $PASSWORD\nEND"


def image(server):
    written = yaml.safe_load((DEPLOY / "compose.yaml").read_bytes())["services"][server]["image"]
    variable, _, pinned = written.strip("${}").partition(":-")
    return os.environ.get(variable) or pinned


class Server:
    """Can be stopped, frozen and started like a `Process`. A killed one stays down until `start`."""

    def __init__(self, name, inner_port, probe, command, env):
        self.probe = probe
        self.container = DockerContainer(image(name), command=command, env=env)
        self.container.with_volume_mapping(DEPLOY / "kubernetes/config", "/etc/pisti")
        self.container.ports[f"{inner_port}/tcp"] = (LOOPBACK, probe.port)

    def send_signal(self, sig):
        self.container.get_wrapped_container().kill(int(sig))

    async def stop(self, sig=signal.SIGTERM):
        self.send_signal(sig)
        await asyncio.to_thread(self.container.get_wrapped_container().wait)

    async def start(self):
        await asyncio.to_thread(self.container.get_wrapped_container().start)

    async def ready(self):
        await eventually(self.probe.passes, 60)


class ContainerSite(LocalSite):
    def __init__(self, folder, **options):
        secrets = Secrets()
        # The ports are fixed, so that a container keeps its address when it starts again.
        with reserved_port() as nats_port, reserved_port() as redis_port:
            urls = {
                "nats_url": f"nats://{LOOPBACK}:{nats_port}",
                "redis_url": f"redis://{LOOPBACK}:{redis_port}",
            }
        super().__init__(folder, secrets=secrets, **urls, **options)
        nats = ["--config", "/etc/pisti/nats.conf"], nats_passwords(secrets)
        redis = ["sh", "-c", REDIS_COMMAND], {"PASSWORD": secrets.redis_password}
        self.servers = {
            "nats": Server("nats", 4222, nats_probe(nats_port), *nats),
            "redis": Server("redis", 6379, redis_probe(redis_port, secrets), *redis),
        }

    def processes(self, name=None):
        return [self.servers[name]] if name in self.servers else super().processes(name)

    async def _start(self):
        for server in self.servers.values():
            self._stack.enter_context(server.container)
            await server.ready()
        await super()._start()
