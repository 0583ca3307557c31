"""People as a real site has them: most alone with computers, and all looking at their results."""

import asyncio
import random
import time
from collections import Counter
from functools import partial

from rich.progress import Progress

from pisti_cli.load.figures import Figures, centile_ms, error_counts
from pisti_cli.load.jobs import each, stop, wait
from pisti_cli.load.meter import Meter
from pisti_cli.load.person import LANDING_SECONDS, Crowd, Person
from pisti_cli.load.plan import Computers, Plan
from pisti_cli.load.socket import forget
from pisti_protocol.from_browser import Open, Sit
from pisti_rules import PLAYS_PER_DEAL

_SEATING_SECONDS = 60
_FIRST_REVIEW_SECONDS = 100
_LONE_DEAL_SECONDS = 74
"""From one first card to the next. People arrive over that time, so their deals end evenly ever after."""


def tables_of(people: int, only: Computers | None) -> list[Computers | None]:
    """Each table's computers; None for a table of four people."""
    if only:
        return [only] * people
    full, hard = round(people / 20), round(people / 5)
    return [None] * full + [Computers.HARD] * hard + [Computers.MEDIUM] * (people - 4 * full - hard)


class MixRun:
    def __init__(self, plan: Plan, urls: list[str], meter: Meter | None, progress: Progress) -> None:
        self._plan, self._urls, self._meter, self._progress = plan, urls, meter, progress
        self._crowd = Crowd(plan)
        self._people: list[Person] = []

    async def figures(self) -> Figures:
        try:
            await self._arrive()
            return await self._measure()
        finally:
            self._crowd.stopped = True
            await stop([*self._crowd.sockets, *self._crowd.reviews.values()])
            if self._plan.url:
                seated = [person.socket for person in self._people if hasattr(person, "socket")]
                await each(self._progress, "Deleting the players", [partial(forget, s) for s in seated])

    async def _arrive(self) -> None:
        tables, seconds = (
            tables_of(self._plan.mix, self._plan.computers),
            _LONE_DEAL_SECONDS * self._plan.pace,
        )
        arrivals: list[asyncio.Task[object]] = [
            asyncio.create_task(
                self._seat(level, number % 2 == 1, seconds * (number + random.random()) / count)
            )
            for level, count in Counter(tables).items()
            for number in range(count)
        ]
        arrivals.append(asyncio.create_task(wait(self._progress, "People arrive", seconds)))
        try:
            await asyncio.gather(*arrivals)
        finally:
            await stop(arrivals)

    async def _seat(self, level: Computers | None, half_played: bool, after: float) -> None:
        """A deal of four people lasts twice as long, so every second one hurries through its first half."""
        await asyncio.sleep(after)
        hurried = PLAYS_PER_DEAL // 2 if half_played and not level else 0
        host, *guests = people = [Person(self._crowd, hurried) for _ in range(1 if level else 4)]
        self._people += people
        async with asyncio.timeout(_SEATING_SECONDS):
            view = await host.sit(random.choice(self._urls), Open(setup=self._plan.setup(level)))
            key = view["you"]["invite"] and view["you"]["invite"]["key"]
            for chair, guest in enumerate(guests, start=1):
                await guest.sit(
                    random.choice(self._urls), Sit(table=view["table"]["id"], chair=chair, key=key)
                )

    async def _measure(self) -> Figures:
        crowd, meter = self._crowd, self._meter
        spent = meter.cpu_microseconds if meter else Counter[str]
        turns_before, effort_before = await meter.hard_effort() if meter else (0, 0)
        crowd.cards = 0
        crowd.waits.ended.clear()
        before, own_before = spent(), time.process_time()
        seconds = await wait(self._progress, "Measuring", self._plan.seconds)
        while not crowd.waits.ended["review"] and seconds < self._plan.seconds + _FIRST_REVIEW_SECONDS:
            seconds += await wait(self._progress, "Waiting for a first result", self._plan.seconds)
        cpu, own, deals = spent() - before, time.process_time() - own_before, crowd.cards / PLAYS_PER_DEAL
        crowd.errors["gave_up"] += sum(socket.done() for socket in crowd.sockets)
        reviews = crowd.waits.seconds("review")
        figures = error_counts(crowd.errors) | {
            "deals_per_s": round(deals / seconds, 2),
            "reviews": len(crowd.waits.ended["review"]),
            "review_p50_ms": centile_ms(reviews, 50),
            "review_p99_ms": centile_ms(reviews, 99),
            "review_asked_after_ms": round(LANDING_SECONDS * self._plan.pace * 1000),
            "computer_late_p99_ms": centile_ms(crowd.waits.seconds("computer"), 99),
            "play_p99_ms": centile_ms(crowd.waits.seconds("play"), 99),
        }
        if not meter:
            return figures
        turns, effort = await meter.hard_effort()
        turns, effort = turns - turns_before, effort - effort_before
        figures["hard_mean_effort"] = round(effort / turns, 3) if turns else None
        if deals:
            figures["cpu_ms_per_deal"] = {name: round(us / deals / 1000, 1) for name, us in cpu.items()}
            figures["cpu_ms_per_deal_in_all"] = round(cpu.total() / deals / 1000, 1)
        return figures | {
            "cpu_percent": round(cpu.total() / seconds / 1e4, 1),
            "load_cpu_percent": round(own / seconds * 100, 1),
        }
