"""Whose tables are written when a gateway dies, which 100 of 2,500 use."""

import asyncio
import signal
import tempfile

import uvloop
from rich.progress import Progress

from pisti_cli.load.jobs import each, stop
from pisti_cli.load.plan import Plan
from pisti_cli.load.players import Table, Tally
from pisti_cli.load.run import LIFTED
from pisti_cli.local_site import LocalSite
from pisti_protocol.internal.to_table import partition_of
from pisti_runtime.open_files import allow_many_sockets
from tests.sites import redis_of

TABLES, ITS_OWN = 2500, 100
SETTLE_SECONDS, WATCHED_SECONDS = 4, 10
PLAN = Plan(url=None, tables=TABLES, seconds=0, think=0, computers=None, visitors=0, copies=1, entrants=0)


async def tokens(redis, tables):
    pipeline = redis.pipeline()
    for table in tables:
        pipeline.hget(f"table:{{{partition_of(table._id)}}}:table:{table._id}", "token")
    found = await pipeline.execute()
    assert all(found)
    return found


async def lose_a_gateway(folder):
    allow_many_sockets()
    tables, sockets = [Table(PLAN, Tally()) for _ in range(TABLES)], []
    async with (
        LocalSite(folder, copies={"gateway": 2}, env=LIFTED, restart=False) as site,
        redis_of(site) as redis,
    ):
        seatings = [
            lambda table=table, url=site.urls[number < ITS_OWN]: table.seat_next([url], sockets)
            for number, table in enumerate(tables)
        ]
        for _ in range(PLAN.people_per_table):
            await each(Progress(disable=True), "", seatings)
        await asyncio.sleep(SETTLE_SECONDS)
        before = await tokens(redis, tables)
        await site.processes("gateway")[1].stop(signal.SIGKILL)
        await asyncio.sleep(WATCHED_SECONDS)
        written = [old != new for old, new in zip(before, await tokens(redis, tables), strict=True)]
        await stop(sockets)
    return sum(written[:ITS_OWN]), sum(written[ITS_OWN:])


def measure():
    with tempfile.TemporaryDirectory(prefix="pisti-bench-") as folder:
        own, others = uvloop.run(lose_a_gateway(folder))
    written = f"{own} of its {ITS_OWN}, {others} of the other {TABLES - ITS_OWN}"
    return {"Tables written after a gateway dies": written}
