"""One run: seat everyone, warm up, measure."""

import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import Progress

from pisti_cli.load.figures import Figures, Window, cpu, error_counts, memory, speed
from pisti_cli.load.jobs import each, stop, wait
from pisti_cli.load.meter import Meter
from pisti_cli.load.mix import MixRun
from pisti_cli.load.plan import Plan
from pisti_cli.load.players import Table, Tally
from pisti_cli.load.tournament import TournamentRun
from pisti_cli.load.visitors import Visitors, keep_changing_tables
from pisti_cli.local_site import LocalSite
from pisti_runtime.garbage import collect_garbage
from pisti_runtime.open_files import allow_many_sockets
from pisti_runtime.tasks import Tasks

LIMITS = (
    "MESSAGES_PER_SECOND",
    "SOCKETS_PER_ADDRESS",
    "NEW_PLAYERS_PER_HOUR",
    "REQUESTS_PER_MINUTE",
    "SEAT_REQUESTS_PER_MINUTE",
    "REVIEWS_PER_MINUTE",
)
LIFTED = {f"PISTI_{limit}": "1000000" for limit in LIMITS}
_SETUP_SECONDS = 300
_WARM_UP_SECONDS = 2
_BLOCKS_A_SOCKET = 200
# One round of the gateway's pings. Two such windows must also fit in a turn.
_LOBBY_SECONDS = 20


async def run(plan: Plan) -> Figures:
    allow_many_sockets()
    async with AsyncExitStack() as stack:
        progress = stack.enter_context(
            Progress(console=Console(stderr=True), transient=True, refresh_per_second=2)
        )
        # A pause here would be charged to the site as latency.
        sockets = plan.mix or plan.tables * plan.people_per_table + plan.visitors
        collect_garbage(tasks := Tasks(), lambda: sockets * _BLOCKS_A_SOCKET)
        stack.callback(tasks.stop_repeating)
        if plan.url:
            urls, meter = [plan.url], None
        else:
            folder = stack.enter_context(TemporaryDirectory(prefix="pisti-load-"))
            site = await stack.enter_async_context(_own_site(plan, folder))
            urls, meter = site.urls, Meter(site)
        if plan.entrants:
            return await TournamentRun(plan, urls, progress).figures()
        return await (MixRun if plan.mix else _Run)(plan, urls, meter, progress).figures()


def _own_site(plan: Plan, folder: str) -> LocalSite:
    env = dict(LIFTED)
    if plan.entrants:
        # Or a computer in an odd chair would keep the whole tournament waiting.
        env["PISTI_BOT_DELAY_SECONDS"] = "0"
    if plan.mix:
        env["PISTI_BOT_DELAY_SECONDS"] = f"{plan.computers_pause:.4f}"
    return LocalSite(folder, copies={"gateway": plan.copies, "table": plan.copies}, env=env, restart=False)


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
            await stop(players)
            if self._plan.url:
                await each(
                    self._progress, "Deleting the players", [table.forget_players for table in self._tables]
                )

    async def _measure(self, players: list[asyncio.Task[None]]) -> Figures:
        plan, meter, tables = self._plan, self._meter, self._tables
        resident = meter.resident_kilobytes if meter else Counter[str]
        async with asyncio.timeout(_SETUP_SECONDS):
            if meter and tables:
                await self._rehearse()
            empty, started = resident(), time.perf_counter()
            # Chair by chair, so that no clock starts long before the others.
            chairs = range(plan.people_per_table)
            for chair in chairs:
                seatings = [partial(table.seat_next, self._urls, players) for table in tables]
                await each(self._progress, f"Filling chair {chair + 1} of {len(chairs)}", seatings)
            seated, seating_seconds = resident(), time.perf_counter() - started
            if plan.think:
                await each(self._progress, "Spreading the games out", [table.skip_ahead for table in tables])
        games = [asyncio.create_task(table.play()) for table in tables]
        players += games
        await self._window("Warming up", _WARM_UP_SECONDS + plan.think)
        window = await self._window("Measuring", plan.seconds)
        figures = speed(window) | (cpu(window) if meter else {})
        if tables:
            figures["seating_seconds"] = round(seating_seconds, 1)
        if meter and tables:
            figures |= memory(empty, seated, resident(), plan.tables * plan.people_per_table)
        self._tally.errors["gave_up"] += sum(player.done() for player in players)
        if plan.visitors:
            figures |= await self._measure_visitors(games, players)
        return figures | error_counts(self._tally.errors)

    async def _rehearse(self) -> None:
        """One game first, so that what each program sets up once is not charged to the sockets."""
        plan = replace(self._plan, computers=None)
        table, sockets = Table(plan, Tally()), list[asyncio.Task[None]]()
        try:
            for _ in range(plan.people_per_table):
                await table.seat_next(self._urls, sockets)
            await table.play_turns(table.turns_per_deal)
            await table.forget_players()
        finally:
            await stop(sockets)

    async def _measure_visitors(
        self, games: list[asyncio.Task[None]], players: list[asyncio.Task[None]]
    ) -> Figures:
        """The site with them less the site without. Play stands still, or its noise would drown them."""
        count, urls, visitors = self._plan.visitors, self._urls, Visitors()
        seconds = min(self._plan.seconds, _LOBBY_SECONDS)
        players.append(asyncio.create_task(keep_changing_tables(urls[0], players)))
        try:
            async with asyncio.timeout(_SETUP_SECONDS):
                await each(
                    self._progress,
                    "Filling the lobby",
                    [partial(visitors.add, urls[n % len(urls)]) for n in range(count)],
                )
            beside = speed(await self._window("Playing beside visitors", self._plan.seconds))
            await stop(games)
            await self._window("Stopping play", _WARM_UP_SECONDS)
            visitors.pages_seen = 0
            full = await self._window("Measuring with visitors", seconds)
            pages = visitors.pages_seen
        finally:
            await stop(visitors.tasks)
        await self._window("Emptying the lobby", _WARM_UP_SECONDS)
        empty = await self._window("Measuring without visitors", seconds)
        added = full.cpu_per_second - empty.cpu_per_second
        return {
            "p99_ms_beside_visitors": beside["p99_ms"],
            "pages_per_visitor_second": round(pages / full.seconds / count, 1),
            "cpu_us_per_visitor_second": round(added / count, 1),
        }

    async def _window(self, label: str, seconds: float) -> Window:
        tally, spent = self._tally, self._meter.cpu_microseconds if self._meter else Counter[str]
        tally.moves, tally.latencies = 0, []
        before = spent()
        elapsed = await wait(self._progress, label, seconds)
        return Window(elapsed, tally.moves, list(tally.latencies), spent() - before)
