"""Starting a site for tests, and reaching behind its gateway."""

import asyncio
import os
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from importlib import import_module

import httpx
import nats
import pytest
from prometheus_client.parser import text_string_to_metric_families
from redis.asyncio import Redis
from typer.testing import CliRunner

from pisti_cli.main import app
from pisti_protocol.internal import to_lobby, to_table
from pisti_protocol.internal.to_lobby import TableList
from pisti_protocol.internal.to_table import AboutTable
from pisti_runtime.bus import Bus
from pisti_runtime.settings import NatsSettings
from pisti_runtime.tasks import Tasks
from tests.forked_site import ForkedSite

IN_CONTAINERS = bool(os.environ.get("TEST_CONTAINERS"))
not_in_containers = pytest.mark.skipif(IN_CONTAINERS, reason="it needs the servers' own processes or files")

# Every test's players share one address and play as fast as they can.
TEST_SETTINGS = {
    "bot_delay_seconds": 0,
    "messages_per_second": 1000,
    "new_players_per_hour": 100_000,
    "requests_per_minute": 100_000,
    "reviews_per_minute": 1000,
    "codes_per_minute": 1000,
    # Or their deals, which nobody looks at, would keep a core busy.
    "judge_pause_seconds": 3600,
    # It is about noon there, so the day cannot turn during a test.
    "day_zone": f"Etc/GMT{datetime.now(UTC).hour - 12:+d}",
}


def variables(settings):
    """`settings` are the PISTI_* variables in lower case; None leaves one at its shipped default."""
    return {f"PISTI_{name.upper()}": str(value) for name, value in settings.items() if value is not None}


def running_site(folder, copies=None, **settings):
    """With TEST_CONTAINERS=1, NATS and Redis run in Docker, and the club uses PostgreSQL there."""
    kind = import_module("tests.containers").ContainerSite if IN_CONTAINERS else ForkedSite
    return kind(folder, copies=copies, env=variables(TEST_SETTINGS | settings))


def redis_of(site):
    return Redis.from_url(site.redis_url, password=site.secrets.redis_password, decode_responses=True)


@asynccontextmanager
async def nats_of(site, user="site", **options):
    password = _password(site, user)
    connection = await nats.connect(site.nats_url.split(","), user=user, password=password, **options)
    try:
        yield connection
    finally:
        await connection.close()


@asynccontextmanager
async def bus_of(site, user="site"):
    """As a service has it."""
    bus = Bus("test", Tasks())
    await bus.connect(
        NatsSettings(nats_url=site.nats_url, nats_user=user, nats_password=_password(site, user))
    )
    try:
        yield bus
    finally:
        await bus.close()


def _password(site, user):
    return site.secrets.bot_password if user == "bot" else site.secrets.nats_password


async def admin(site, *arguments):
    return await asyncio.to_thread(
        CliRunner().invoke, app, ["admin", *arguments, "--data", str(site.data_dir)]
    )


async def metric(process, name):
    # Loading the certificates, which plain HTTP has no use for, would cost more than the request.
    async with httpx.AsyncClient(verify=False) as web:
        families = text_string_to_metric_families((await web.get(f"{process.ops_url}/metrics")).text)
    return sum(sample.value for family in families for sample in family.samples if sample.name == name)


async def delivered(redis):
    """Whether every outbox is empty."""
    return not await redis.keys("table:*:outbox*")


async def close_every_table(site):
    """For a test that looks for its own table on the lobby's first page."""
    async with nats_of(site) as bus:

        async def none_left():
            listed = TableList.model_validate_json(
                (await bus.request(to_lobby.TABLES.subject, b"{}", 10)).data
            )
            for table in listed.tables:
                await bus.request(to_table.CLOSE.subject, AboutTable(table=table.table).to_bytes(), 10)
            return not listed.tables

        await eventually(none_left)


async def eventually(ask, seconds=20):
    """The first true answer of the async function `ask`, for state that no message announces."""
    async with asyncio.timeout(seconds):
        while not (answer := await ask()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return answer
