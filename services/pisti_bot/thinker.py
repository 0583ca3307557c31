"""Thinking, off the event loop, with live turns ahead of everything else."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from prometheus_client import Gauge

import pisti_ai
from pisti_ai.coach import judge_move, judgement_of, moves_of_seat
from pisti_bot.fair_queue import FairQueue
from pisti_protocol.advice import Judgement, Level
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_bot import Advised, Position, ReviewPlays
from pisti_rules import IllegalPlayError, MalformedError, Move, SeatView

Result = TypeVar("Result")
BACKLOG = Gauge("pisti_bot_backlog", "Live turns that this worker has yet to decide")

# So many turns at full effort still fit into a computer's usual delay.
_COMFORTABLE_BACKLOG = 12
_LEAST_EFFORT = 0.01
# Just under what their askers wait.
_HINT_SECONDS, _REVIEW_SECONDS = 3.8, 53
_GIVE_WAY_SECONDS = 0.1
# The search releases the GIL, so a second core halves a table's wait for its figures.
_REVIEWS_AT_ONCE = 2


class Thinker:
    def __init__(self) -> None:
        self._live = ThreadPoolExecutor(1, "live")
        self._hints = ThreadPoolExecutor(1, "hints")
        self._reviews = ThreadPoolExecutor(_REVIEWS_AT_ONCE, "reviews")
        self._backlog = 0
        self._hint_queue = FairQueue("hints", each=100, in_all=500, seconds=_HINT_SECONDS)
        self._review_queue = FairQueue(
            "reviews", each=100, in_all=500, seconds=_REVIEW_SECONDS, at_once=_REVIEWS_AT_ONCE
        )
        self._idle = asyncio.Event()
        self._idle.set()
        BACKLOG.set_function(lambda: self._backlog)

    async def choose(self, view: SeatView, level: Level, *, steady: bool = False) -> Move:
        def decide() -> Move:
            if steady:
                return pisti_ai.choose(view, level, seed=pisti_ai.seed_of(view))
            effort = max(_LEAST_EFFORT, min(1, _COMFORTABLE_BACKLOG / max(self._backlog, 1)))
            return pisti_ai.choose(view, level, seed=secrets.randbits(31), effort=effort)

        self._backlog += 1
        self._idle.clear()
        try:
            return await _think(self._live, decide)
        finally:
            self._backlog -= 1
            if not self._backlog:
                self._idle.set()

    async def advise(self, ask: Position) -> Advised:
        def advise(view: SeatView) -> Advised:
            if view.asked:
                return Advised(cards=[], answer=pisti_ai.advise_answer(view))
            return Advised(cards=pisti_ai.advise(view, seed=pisti_ai.seed_of(view)))

        async with self._hint_queue.turn(ask.asker):
            return await _think(self._hints, partial(advise, ask.view))

    async def review(self, ask: ReviewPlays) -> Judgement:
        if ask.can_wait and (self._backlog or self._hint_queue.in_use or self._review_queue.in_use):
            raise Refusal("unavailable", "this worker has more pressing work")
        async with self._review_queue.turn(ask.asker):
            verdicts = []
            for view, move in moves_of_seat(ask.record, ask.seat):
                await self._give_way()
                verdicts.append(await _think(self._reviews, partial(judge_move, view, move)))
        return judgement_of(ask.seat, verdicts)

    async def _give_way(self) -> None:
        """To live turns, but not for long: on a busy site there is always one."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_GIVE_WAY_SECONDS):
                await self._idle.wait()


async def _think(thread: ThreadPoolExecutor, work: Callable[[], Result]) -> Result:
    try:
        return await asyncio.get_running_loop().run_in_executor(thread, work)
    except (MalformedError, IllegalPlayError):
        # The cause names cards, so it must not travel or be logged.
        raise Refusal("malformed", "that position is impossible") from None
