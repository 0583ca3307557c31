"""One run: seat everyone, warm up, measure."""

import asyncio
import gc
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import Progress

from pisti_cli.load.meter import Meter
from pisti_cli.load.plan import Plan
from pisti_cli.load.players import Table, Tally, visit_lobby
from pisti_cli.local_site import LocalSite
from pisti_runtime.open_files import allow_many_sockets

Figures = dict[str, object]
LIMITS = ("MESSAGES_PER_SECOND", "SOCKETS_PER_ADDRESS", "NEW_PLAYERS_PER_HOUR", "REQUESTS_PER_MINUTE")
_AT_ONCE = 40
_SETUP_SECONDS = 300
_WARM_UP_SECONDS = 2


@dataclass
class Window:
    seconds: float
    moves: int
    latencies: list[float]
    cpu: Counter[str]


async def run(plan: Plan) -> Figures:
    allow_many_sockets()
    async with AsyncExitStack() as stack:
        progress = stack.enter_context(
            Progress(console=Console(stderr=True), transient=True, refresh_per_second=2)
        )
        if plan.url:
            return await _Run(plan, [plan.url], None, progress).figures()
        site = LocalSite(
            stack.enter_context(TemporaryDirectory(prefix="pisti-load-")),
            copies={"gateway": plan.copies, "table": plan.copies},
            env={f"PISTI_{limit}": "1000000" for limit in LIMITS},
            restart=False,
        )
        await stack.enter_async_context(site)
        return await _Run(plan, site.urls, Meter(site), progress).figures()


class _Run:
    def __init__(self, plan: Plan, urls: list[str], meter: Meter | None, progress: Progress) -> None:
        self._plan, self._urls, self._meter, self._progress = plan, urls, meter, progress
        self._tally = Tally()
        self._tables = [Table(plan, self._tally) for _ in range(plan.tables)]

    async def figures(self) -> Figures:
        players: list[asyncio.Task[None]] = []
        try:
            return await self._measure(players)
        finally:
            for table in self._tables if self._plan.url else ():
                table.leave()
            for player in players:
                player.cancel()
            await asyncio.gather(*players, return_exceptions=True)

    async def _measure(self, players: list[asyncio.Task[None]]) -> Figures:
        plan, meter, tables = self._plan, self._meter, self._tables
        idle_kilobytes = meter.resident_kilobytes() if meter else Counter[str]()
        # A full collection of so many sockets here would be charged to the site as latency.
        gc.set_threshold(50_000, 1000, 1000)
        async with asyncio.timeout(_SETUP_SECONDS):
            # Chair by chair, so that no clock starts long before the others.
            chairs = range(plan.people_per_table)
            for chair in chairs:
                seatings = [partial(table.seat_next, self._urls, players) for table in tables]
                await self._each(f"Filling chair {chair + 1} of {len(chairs)}", seatings)
            if plan.think:
                await self._each("Spreading the games out", [table.skip_ahead for table in tables])
        gc.freeze()
        players += [asyncio.create_task(table.play()) for table in tables]
        await self._window("Warming up", _WARM_UP_SECONDS + plan.think)
        window = await self._window("Measuring", plan.seconds)
        latencies = sorted(window.latencies)
        figures: Figures = {"moves_per_s": round(window.moves / window.seconds)}
        for name, share in (("p50_ms", 0.5), ("p99_ms", 0.99)):
            figures[name] = round(latencies[int(share * len(latencies))] * 1000, 1) if latencies else None
        if meter:
            figures["cpu_percent"] = round(window.cpu.total() / window.seconds / 1e4, 1)
        if meter and window.moves:
            grown = meter.resident_kilobytes() - idle_kilobytes
            figures["cpu_us_per_move"] = round(window.cpu.total() / window.moves)
            figures["cpu_us_per_move_by_program"] = {
                k: round(v / window.moves) for k, v in window.cpu.items()
            }
            sockets = plan.tables * plan.people_per_table
            figures["kb_per_socket"] = round(grown.total() / sockets, 1)
            figures["kb_per_socket_by_program"] = {k: round(v / sockets, 1) for k, v in grown.items()}
        if plan.visitors:
            visits = [
                partial(visit_lobby, self._urls[n % len(self._urls)], players) for n in range(plan.visitors)
            ]
            await self._each("Filling the lobby", visits)
            visited = await self._window("Measuring with visitors", plan.seconds)
            if meter:
                added = visited.cpu.total() / visited.seconds - window.cpu.total() / window.seconds
                figures["cpu_us_per_visitor_second"] = round(added / plan.visitors, 1)
        return figures | {"errors": self._tally.errors + sum(player.done() for player in players)}

    async def _each(self, label: str, jobs: Sequence[Callable[[], Awaitable[None]]]) -> None:
        bar, waiting = self._progress.add_task(label, total=len(jobs)), iter(jobs)

        async def work() -> None:
            for job in waiting:
                await job()
                self._progress.advance(bar)

        await asyncio.gather(*(work() for _ in range(_AT_ONCE)))

    async def _window(self, label: str, seconds: float) -> Window:
        tally, bar = self._tally, self._progress.add_task(label, total=seconds)
        cpu = self._meter.cpu_microseconds if self._meter else Counter[str]
        tally.moves, tally.latencies = 0, []
        before, started = cpu(), time.perf_counter()
        while (elapsed := time.perf_counter() - started) < seconds:
            self._progress.update(bar, completed=elapsed)
            await asyncio.sleep(min(0.5, seconds - elapsed))
        self._progress.update(bar, completed=seconds)
        return Window(elapsed, tally.moves, list(tally.latencies), cpu() - before)
