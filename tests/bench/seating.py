"""How fast Play now seats a crowd, on a disk whose fsyncs take 20 ms."""

import asyncio
import subprocess
import tempfile
import time
from pathlib import Path

import uvloop

from pisti_cli.load.run import LIFTED
from pisti_cli.load.socket import connect_player
from pisti_cli.local_site import LocalSite
from pisti_protocol.from_browser import PlayNow, Watch
from pisti_runtime.open_files import allow_many_sockets
from tests.sites import redis_of

PEOPLE, AT_ONCE = 2000, 250


class SlowDiskSite(LocalSite):
    def _servers(self):
        library = self.data_dir / "slow_disk.so"
        subprocess.run(
            ["cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("slow_disk.c")], check=True
        )
        for server in super()._servers():
            if server.name == "redis":
                server.command[:0] = ["env", f"LD_PRELOAD={library}"]
            yield server


class Person:
    async def arrive(self, url, tasks):
        self._answers = {
            kind: asyncio.get_running_loop().create_future() for kind in ("welcome", "seated", "table")
        }
        self._socket = await connect_player(url, self._receive, tasks)
        await self._answers["welcome"]

    async def press(self):
        """Until they see their table."""
        self._socket.send(PlayNow())
        self.table = (await self._answers["seated"])["table"]
        self._socket.send(Watch(table=self.table))
        await self._answers["table"]

    def _receive(self, message):
        for kind, answer in self._answers.items():
            if not answer.done() and message["type"] in (kind, "error"):
                answer.set_result(message) if message["type"] == kind else answer.set_exception(
                    OSError(message)
                )


async def each(people, work, at_once):
    waiting = iter(people)

    async def worker():
        for person in waiting:
            await work(person)

    await asyncio.gather(*(worker() for _ in range(at_once)))


async def seat_a_crowd(folder):
    allow_many_sockets()
    people, tasks = [Person() for _ in range(PEOPLE)], []
    async with SlowDiskSite(folder, env=LIFTED, restart=False) as site:
        async with redis_of(site) as redis:
            began = time.perf_counter()
            await redis.set("bench", 1)
            assert time.perf_counter() - began > 0.02, "the disk is not slow"
        await each(people, lambda person: person.arrive(site.url, tasks), 40)
        began = time.perf_counter()
        await each(people, Person.press, AT_ONCE)
        seconds = time.perf_counter() - began
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    return PEOPLE / seconds, len({person.table for person in people})


def measure():
    with tempfile.TemporaryDirectory(prefix="pisti-bench-") as folder:
        per_second, tables = uvloop.run(seat_a_crowd(folder))
    return {"Play now, with 20 ms fsyncs": f"{per_second:.0f} people a second; {PEOPLE} at {tables} tables"}
