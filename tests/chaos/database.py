"""The PostgreSQL of a run, behind a proxy, and the faults that only it can have."""

import asyncio
import time
from contextlib import asynccontextmanager, contextmanager, suppress
from urllib.parse import urlsplit

import psycopg

from pisti_club.db.postgresql import WRITE_LOCK
from tests.chaos.faults import frozen
from tests.chaos.proxy import Proxy
from tests.postgres import at_port, new_database, postgres
from tests.sites import eventually

WRITES_RESUME_SECONDS = 20
CUT_OFF_SECONDS = 6
_AT_THE_LOCK = """
    SELECT granted FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND application_name = %s
"""


class _Network(Proxy):
    up = True

    async def carry(self, reader, writer, link):
        if not self.up:
            link.flowing.clear()
        await super().carry(reader, writer, link)

    @contextmanager
    def down(self):
        """As when a host is lost: its connections neither close nor ever speak again."""
        self.up = False
        for link in self.links:
            link.flowing.clear()
        yield
        self.up = True


@asynccontextmanager
async def chaos_database(errors):
    with postgres() as server_url:
        direct_url = new_database(server_url)
        async with _Network() as network:
            address = await network.listen([urlsplit(direct_url).port])
            yield ChaosDatabase(direct_url, at_port(direct_url, address.rpartition(":")[2]), network, errors)


class ChaosDatabase:
    """Each fault lasts until the clubs that should are writing again, and notes it if that takes too long."""

    def __init__(self, direct_url, url, network, errors):
        self.url = url
        self._direct_url, self._network, self._errors = direct_url, network, errors

    async def freeze_in_mid_write(self, victim, others):
        for _ in range(5):
            if await self._froze_with_the_lock(victim, others):
                return
        self._errors.append("no club could be frozen in mid-write")

    async def cut_off(self, clubs):
        with self._network.down():
            await asyncio.sleep(CUT_OFF_SECONDS)
            if any(await asyncio.gather(*map(_ready, clubs))):
                self._errors.append("a club was ready while the database was cut off")
        await self._await_writes(clubs, "the database was back")

    async def _froze_with_the_lock(self, victim, others):
        """The victim is stopped while it queues for the lock, which is then let through to it."""
        connect = psycopg.AsyncConnection.connect
        async with (
            await connect(self._direct_url) as in_the_way,
            await connect(self._direct_url, autocommit=True) as onlooker,
        ):

            async def at_the_lock(granted):
                async def found():
                    rows = await onlooker.execute(_AT_THE_LOCK, [victim.env["PGAPPNAME"]])
                    return (granted,) in await rows.fetchall()

                with suppress(TimeoutError):
                    return await eventually(found, 3)

            await in_the_way.execute("SELECT pg_advisory_xact_lock(%s)", [WRITE_LOCK])
            # Asking whether it is ready makes it write.
            asking = asyncio.create_task(victim.probe.passes())
            await at_the_lock(granted=False)
            async with frozen([victim]):
                await in_the_way.rollback()
                if caught := await at_the_lock(granted=True):
                    await self._await_writes(others, "a club froze in mid-write")
        await asking
        await self._await_writes([victim], "it thawed")
        return caught

    async def _await_writes(self, clubs, since):
        async def all_ready():
            return all(await asyncio.gather(*map(_ready, clubs)))

        began = time.monotonic()
        try:
            await eventually(all_ready, WRITES_RESUME_SECONDS)
        except TimeoutError:
            self._errors.append(f"a club could not write {WRITES_RESUME_SECONDS} s after {since}")
        else:
            print(f"        writes went on {time.monotonic() - began:.1f} s after {since}", flush=True)


def _ready(club):
    return club.probe.passes()
