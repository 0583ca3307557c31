"""Starting a site for tests, and reaching behind its gateway."""

import asyncio
from contextlib import asynccontextmanager

import nats
from redis.asyncio import Redis

from pisti_cli.local_site import LocalSite

# Every test's players share one address and play as fast as they can.
TEST_SETTINGS = {
    "bot_delay_seconds": 0,
    "messages_per_second": 1000,
    "new_players_per_hour": 100_000,
    "requests_per_minute": 100_000,
    "reviews_per_minute": 1000,
    "codes_per_minute": 1000,
}


def running_site(folder, copies=None, **settings):
    """`settings` are the PISTI_* variables in lower case; None leaves one at its shipped default."""
    chosen = {name: value for name, value in (TEST_SETTINGS | settings).items() if value is not None}
    return LocalSite(folder, copies=copies, env={f"PISTI_{n.upper()}": str(v) for n, v in chosen.items()})


def redis_of(site):
    return Redis.from_url(site.redis_url, password=site.secrets.redis_password, decode_responses=True)


@asynccontextmanager
async def nats_of(site, user="site", **options):
    password = site.secrets.bot_password if user == "bot" else site.secrets.nats_password
    connection = await nats.connect(site.nats_url.split(","), user=user, password=password, **options)
    try:
        yield connection
    finally:
        await connection.close()


async def eventually(ask, seconds=20):
    """The first true answer of the async function `ask`, for state that no message announces."""
    async with asyncio.timeout(seconds):
        while not (answer := await ask()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return answer
