"""Runs scenes on both sites in turns, since a machine's speed drifts, and makes rows of what they time."""

import asyncio
import shutil
import time
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx
import uvloop

from pisti_cli.load.run import LIMITS
from pisti_cli.local_site import LocalSite
from pisti_client import Account, Client
from pisti_protocol.from_browser import Open
from tests.bench.archive import cookie_of
from tests.bench.features.stock import REGULAR, stocks
from tests.services.games import setup, signed_up
from tests.sites import TEST_SETTINGS, admin, variables

OPEN_TABLES = 30
ENOUGH_FOR_P99 = 300
_LIFTED = (*LIMITS, "REVIEWS_PER_MINUTE", "CODES_PER_MINUTE", "HINTS_PER_MINUTE", "CHAT_LINES_PER_MINUTE")
# Nothing is sent there: a scene unsubscribes at once.
PUSH_ORIGIN = "http://127.0.0.1:9"
SETTINGS = variables(TEST_SETTINGS | dict.fromkeys(_LIFTED, 1_000_000) | {"PUSH_ORIGINS": PUSH_ORIGIN})


class Stage:
    """One of the sites. `me` is its regular, who has an account and is a moderator."""

    def __init__(self, stock, stack):
        self.stock, self.times, self._stack = stock, stock.times, stack
        self.folder = Path(stack.enter_context(TemporaryDirectory(prefix="pisti-bench-")))
        self.spent = defaultdict(list)

    async def open(self):
        data = shutil.copytree(self.stock.folder, self.folder / "site")
        self.site = await self._stack.enter_async_context(LocalSite(data, env=SETTINGS))
        self.web = await self._stack.enter_async_context(httpx.AsyncClient(timeout=60))
        account = self.account_of(REGULAR)
        self.username = await signed_up(account)
        await admin(self.site, "grant", self.username)
        self.me = await self.connect(account.cookie)
        self.hosts = []
        for friend in self.stock.friends[: OPEN_TABLES * self.times]:
            self.hosts.append(await self.connect(cookie_of(self.site, friend)))
            await self.hosts[-1].take_seat(Open(setup=setup("HHH")))

    def account_of(self, player):
        return Account(self.site.url, cookie_of(self.site, player))

    async def connect(self, cookie=None):
        return await self._stack.enter_async_context(Client(self.site.url, cookie))

    @asynccontextmanager
    async def timing(self, row):
        """A row starts with what it covers. Any more follows a comma."""
        async with asyncio.timeout(300):
            began = time.perf_counter()
            yield
            self.spent[row].append((time.perf_counter() - began) * 1000)


def rows_of(scenes, wanted):
    """`scenes` has how often each is played. It fails unless everything that is `wanted` has a row."""
    usual, larger = uvloop.run(_play(scenes, stocks()[0]))
    if missing := set(wanted) - {row.partition(",")[0] for row in usual}:
        raise SystemExit(f"No scene times {', '.join(sorted(missing))}.")
    rows = {"Every feature, in ms": f"{'usual':>8}{'ten times':>11}{'ratio':>8}"}
    for row in usual:
        few, many = median(usual[row]), median(larger[row])
        rows[row] = f"{few:8,.1f}{many:11,.1f}{many / few:7.1f}×"
        if len(larger[row]) >= ENOUGH_FOR_P99:
            rows[row] += f"   p99 {quantiles(larger[row], n=100)[98]:.1f}"
    return rows


async def _play(scenes, stocked):
    async with AsyncExitStack() as stack:
        stages = [Stage(stock, stack) for stock in stocked]
        for stage in stages:
            await stage.open()
        for scene, turns in scenes.items():
            for stage in stages * turns:
                await scene(stage)
        return [stage.spent for stage in stages]
