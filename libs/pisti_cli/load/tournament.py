"""A tournament of two rounds, and how long each takes to seat."""

import asyncio
import gc
import random
import time
from collections import Counter, defaultdict
from contextlib import suppress
from functools import partial

import httpx
from rich.progress import Progress

from pisti_cli.load.entrant import Entrant
from pisti_cli.load.figures import Figures, as_text, error_counts
from pisti_cli.load.jobs import each, stop
from pisti_cli.load.plan import Plan
from pisti_client import Account, Refusal
from pisti_protocol.events import EventOrder, EventPlan

_PLAN = EventPlan(name="Load test", rounds=2, deals=1)
_STEP_SECONDS = 300
# Less than a turn, so that one late seat costs nobody else their first card.
_LOOK_SECONDS = 20


class UnfinishedError(Exception):
    pass


class TournamentRun:
    def __init__(self, plan: Plan, urls: list[str], progress: Progress) -> None:
        self._plan, self._urls, self._progress = plan, urls, progress
        self._organiser = Account(urls[0])
        self._tournament = ""
        self._errors: Counter[str] = Counter()
        self._entrants = [Entrant(self._errors, self._note) for _ in range(plan.entrants)]
        self._moments: defaultdict[tuple[str, int], list[float]] = defaultdict(list)
        """By step and round: when each entrant got there."""

    async def figures(self) -> Figures:
        sockets: list[asyncio.Task[None]] = []
        await self._organiser.start()
        try:
            return await self._measure(sockets)
        finally:
            await stop(sockets)
            if self._plan.url:
                await self._clear_up()

    async def _measure(self, sockets: list[asyncio.Task[None]]) -> Figures:
        # A full collection of so many sockets here would be charged to the site.
        gc.set_threshold(50_000, 1000, 1000)
        self._tournament = await self._organiser.organise(_PLAN)
        joinings = [
            partial(e.join, random.choice(self._urls), self._tournament, sockets) for e in self._entrants
        ]
        async with asyncio.timeout(_STEP_SECONDS):
            await each(self._progress, "Joining", joinings)
        await self._until_all("gathering", 0, "Gathering")
        gc.freeze()
        starts = {1: await self._play_round(1), 2: await self._play_round(2)}
        standings = (await self._organiser.event(self._tournament)).event.standings
        told, seating = (
            {number: round(self._moments[step, number][-1] - start, 2) for number, start in starts.items()}
            for step in ("told", "dealt")
        )
        self._errors["gave_up"] += sum(socket.done() for socket in sockets)
        return {
            "ranked": sum(len(place.players) for place in standings if place.rank),
            "seating_seconds": max(seating.values()),
            "seating_seconds_by_round": seating,
            "told_seconds_by_round": told,
        } | error_counts(self._errors)

    async def _play_round(self, number: int) -> float:
        """Returns when the organiser pressed Start."""
        started, last = time.perf_counter(), number == _PLAN.rounds
        await self._organiser.order(self._tournament, EventOrder(kind="start"))
        # People take a while over their first card; a rush of plays would hold up those still to be seated.
        await self._until_all("dealt", number, f"Seating round {number}", _LOOK_SECONDS)
        if not last:
            await self._organiser.order(self._tournament, EventOrder(kind="pause"))
        for entrant in self._entrants:
            entrant.play_round(number)
        await self._until_all(end := "finished" if last else "paused", number, f"Playing round {number}")
        self._require_all("dealt", number, "never had cards")
        self._require_all(end, number, "never saw its end")
        return started

    async def _until_all(self, step: str, number: int, label: str, seconds: float = _STEP_SECONDS) -> None:
        there, bar = self._moments[step, number], self._progress.add_task(label, total=len(self._entrants))
        deadline = time.perf_counter() + seconds
        while len(there) < len(self._entrants) and time.perf_counter() < deadline:
            await asyncio.sleep(0.2)
            self._progress.update(bar, completed=len(there))
            for entrant in self._entrants:
                entrant.insist()

    def _require_all(self, step: str, number: int, what: str) -> None:
        if missing := len(self._entrants) - len(self._moments[step, number]):
            errors = as_text(error_counts(self._errors))
            raise UnfinishedError(
                f"In round {number}, {missing} of {len(self._entrants)} people {what}.\n{errors}"
            )

    def _note(self, step: str, number: int) -> None:
        self._moments[step, number].append(time.perf_counter())

    async def _clear_up(self) -> None:
        # A run that was cut short leaves its tournament gathering or playing.
        for order in (EventOrder(kind="delete"), EventOrder(kind="end")) if self._tournament else ():
            with suppress(Refusal, httpx.HTTPError):
                await self._organiser.order(self._tournament, order)
        await each(self._progress, "Deleting the players", [entrant.forget for entrant in self._entrants])
        with suppress(Refusal, httpx.HTTPError):
            await self._organiser.delete()
