"""NATS and Redis as Compose runs them, and PostgreSQL, started by testcontainers."""

import atexit
import os
from functools import cache
from pathlib import Path
from secrets import token_hex

import yaml
from testcontainers.core.container import DockerContainer

from pisti_cli.local_site import Secrets
from pisti_cli.local_site.network import LOOPBACK
from pisti_cli.local_site.servers import nats_passwords, nats_probe, redis_probe
from tests.forked_site import ForkedSite
from tests.postgres import new_database, wait_for
from tests.sites import eventually

DEPLOY = Path(__file__).parents[1] / "deploy"
REDIS_COMMAND = "exec redis-server /etc/pisti/redis.conf --dir /data - <<END\nrequirepass $PASSWORD\nEND"


def image(server):
    pins = yaml.safe_load((DEPLOY / "kubernetes/kustomization.yaml").read_bytes())["images"]
    [tag] = (pin["newTag"] for pin in pins if pin["name"] == server)
    return os.environ.get(f"{server.upper()}_IMAGE") or f"{server}:{tag}"


@cache
def postgres_url():
    """One server for the whole run."""
    password = token_hex(16)
    container = DockerContainer(
        image("postgres"), command="postgres --fsync=off", env={"POSTGRES_PASSWORD": password}
    )
    container.ports["5432/tcp"] = (LOOPBACK, None)
    atexit.register(container.start().stop)
    return wait_for(f"postgresql://postgres:{password}@{LOOPBACK}:{container.get_exposed_port(5432)}")


class ContainerSite(ForkedSite):
    def __init__(self, folder, **options):
        super().__init__(folder, secrets=Secrets(), **options)

    async def _start(self):
        secrets = self._given_secrets
        self._env["PISTI_DATABASE_URL"] = new_database(postgres_url())
        nats = self._run("nats", 4222, ["--config", "/etc/pisti/nats.conf"], nats_passwords(secrets))
        redis = self._run("redis", 6379, ["sh", "-c", REDIS_COMMAND], {"PASSWORD": secrets.redis_password})
        self.nats_url, self.redis_url = f"nats://{LOOPBACK}:{nats}", f"redis://{LOOPBACK}:{redis}"
        for probe in (nats_probe(nats), redis_probe(redis, secrets)):
            await eventually(probe.passes, 60)
        await super()._start()

    def _run(self, server, port, command, env):
        """Start a container, and return its published port."""
        container = DockerContainer(image(server), command=command, env=env)
        container.with_volume_mapping(DEPLOY / "kubernetes/config", "/etc/pisti")
        container.ports[f"{port}/tcp"] = (LOOPBACK, None)
        return int(self._stack.enter_context(container).get_exposed_port(port))
