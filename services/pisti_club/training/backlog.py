"""Seats that wait to be judged: a player's own when they look, and the rest in the bots' spare time."""

import random
from collections.abc import Callable

from pisti_club.archive import deals
from pisti_club.clock import now
from pisti_club.db.database import Database
from pisti_club.training import performances
from pisti_club.training.judge import Judge
from pisti_club.training.performances import WaitingSeat
from pisti_protocol.internal.to_club import ClubLetter
from pisti_protocol.internal.to_club_training import Begun, JudgeOwn
from pisti_runtime.tasks import Tasks

# Copies of the club draw from so many of the newest, so that they seldom ask for the same.
_CANDIDATES = 200
# Its players' pages ask for a deal that has just ended.
_LEFT_TO_PAGES_MS = 2000
# NATS picks a worker at random, so another may be free though one was not.
_WORKERS_TRIED = 4
_MOST_AT_ONCE = 32


class Backlog:
    def __init__(
        self, tasks: Tasks, database: Database, judge: Judge, site_is_busy: Callable[[], bool]
    ) -> None:
        self._tasks = tasks
        self._database = database
        self._judge = judge
        self._site_is_busy = site_is_busy
        self._own_jobs: set[tuple[str, ...]] = set()
        self._spare_jobs = 0
        self._drawn: set[WaitingSeat] = set()
        self._has_paused = False

    async def judge_own(self, ask: JudgeOwn) -> Begun:
        """Begins nothing while the player's last such request is still being worked on."""
        seats = await self._database.read(performances.waiting_of, ask.player, ask.deals)
        if not seats or (job := (ask.player, *(ask.deals or ()))) in self._own_jobs:
            return Begun(seats=0)
        self._own_jobs.add(job)
        work = self._tasks.spawn(self._judge_each(seats := seats[: ask.most], ask))
        work.add_done_callback(lambda _: self._own_jobs.remove(job))
        return Begun(seats=len(seats))

    async def _judge_each(self, seats: list[WaitingSeat], ask: JudgeOwn) -> None:
        for deal_id, seat in seats:
            deal = await self._database.read(deals.require, deal_id, 0)
            if ask.deals:
                await self._judge.figures(deal, {seat}, ask.asker)
            else:
                await self._judge.when_free(deal, seat, "trend", ask.asker)

    def note(self, letter: ClubLetter) -> None:
        """Of a letter that has been stored. The day's board waits for a daily deck."""
        if letter.deal and letter.attempt:
            ask = JudgeOwn(player=letter.attempt.player, deals=[letter.deal.id], most=1, asker="daily")
            self._tasks.spawn(self.judge_own(ask))

    async def use_spare_time(self) -> None:
        """Called after each pause, and once before the first.

        A job that a bot finishes starts two more, and one that none takes starts none. So as many run as
        there are idle workers, and none once people wait. None starts on a busy site either, since
        storing judgements would take the club's time from results.
        """
        if self._has_paused:
            self._start_spare_job()
        self._has_paused = True

    def _start_spare_job(self) -> None:
        if self._spare_jobs < _MOST_AT_ONCE and not (self._tasks.stopping or self._site_is_busy()):
            self._spare_jobs += 1
            self._tasks.spawn(self._spare_job())

    async def _spare_job(self) -> None:
        try:
            judged = await self._judge_any()
        finally:
            self._spare_jobs -= 1
        if judged:
            self._start_spare_job()
            self._start_spare_job()

    async def _judge_any(self) -> bool:
        # A job that ends during the read leaves its seat in the answer.
        drawn_before = set(self._drawn)
        waiting = await self._database.read(performances.waiting, _CANDIDATES, now() - _LEFT_TO_PAGES_MS)
        drawn_lately = self._drawn | drawn_before
        free = [each for each in waiting if each not in drawn_lately and not self._judge.is_awaited(*each)]
        if not free:
            return False
        self._drawn.add(drawn := random.choice(free))
        try:
            deal = await self._database.read(deals.require, drawn.deal, 0)
            for _ in range(_WORKERS_TRIED):
                if await self._judge.when_free(deal, drawn.seat, "backlog"):
                    return True
            return False
        finally:
            self._drawn.remove(drawn)
