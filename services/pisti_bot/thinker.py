"""Thinking, off the event loop, in the order of who is waiting."""

import asyncio
import secrets
from functools import partial

from prometheus_client import Summary

import pisti_ai
from pisti_bot import daily
from pisti_bot.fair_queue import FairQueue
from pisti_bot.lanes import Lane, SpareLane
from pisti_protocol.advice import Judgement
from pisti_protocol.internal.to_bot import Advised, ComputerTurn, Judgements, JudgeSeats, Position, TryDeck
from pisti_protocol.ladder import strength_of
from pisti_rules import IllegalPlayError, MalformedError, Move, SeatView
from pisti_runtime.logs import log

HARD_EFFORT = Summary("pisti_bot_hard_effort", "The share of its usual search that Hard had for a turn")
# So many turns at full effort still fit into a computer's usual delay.
_COMFORTABLE_BACKLOG = 200
_LEAST_EFFORT = 0.01
_WITHOUT_NETWORK = ("easy", "step2", "medium")
# A queue may overrun these by half, and the job then still ends before its asker gives up.
_HINT_WAIT_SECONDS, _REVIEW_WAIT_SECONDS = 2.2, 30
# A worker that has no quiet moment for so long has no time to spare.
_QUIET_WITHIN_SECONDS = 0.2


class Thinker:
    def __init__(self) -> None:
        self.backlog = 0
        """Live turns that have yet to be decided."""
        live = self.live_turns = Lane("live")
        hints = self._hints = Lane("hints", after=[live], patience=0.02)
        # The search releases the GIL, so a second core halves the wait for a figure. It does not give way to
        # live turns, whose pauses hide their thinking.
        figures = self._figures = Lane("figures", after=[hints], patience=0.1, threads=2)
        awaited = [live, hints, figures]
        self._unattended_turns = Lane("unattended", after=awaited, patience=0.1)
        self._trends = Lane("trends", after=awaited, patience=0.25)
        self._spare = SpareLane("spare", after=[*awaited, self._unattended_turns, self._trends], patience=1)
        self._spare_job = asyncio.Lock()

        self._hint_queue = FairQueue("hints", longest_wait=_HINT_WAIT_SECONDS, usual_seconds=0.005)
        # A second job keeps both threads at work while the first one ends.
        self._figure_queue = FairQueue(
            "reviews", longest_wait=_REVIEW_WAIT_SECONDS, usual_seconds=0.03, at_once=2
        )
        self._trend_queue = FairQueue("deals", longest_wait=_REVIEW_WAIT_SECONDS, usual_seconds=0.03)

    async def choose(self, turns: list[ComputerTurn]) -> list[Move | None]:
        """For turns that are all live, or all unattended. One that fails has None, and spoils no other."""
        if turns[0].unattended:
            return await self._unattended_turns.run(lambda: [_choose(turn, 1) for turn in turns])

        if all(strength_of(turn.level, turn.step) in _WITHOUT_NETWORK for turn in turns):
            # Waking a thread would cost more than they think.
            return [_choose(turn, 1) for turn in turns]

        def decide() -> list[Move | None]:
            effort = max(_LEAST_EFFORT, min(1, _COMFORTABLE_BACKLOG / self.backlog))
            return [_choose(turn, effort) for turn in turns]

        self.backlog += len(turns)
        try:
            return await self.live_turns.run(decide)
        finally:
            self.backlog -= len(turns)

    async def advise(self, ask: Position) -> Advised:
        async with self._hint_queue.turn(ask.asker):
            return await self._hints.run(partial(_advise, ask.view))

    async def judge(self, ask: JudgeSeats) -> Judgements:
        match ask.wanted_for:
            case "figure":
                async with self._figure_queue.turn(ask.asker, len(ask.seats)):
                    return await _judge(self._figures, ask)
            case "trend":
                async with self._trend_queue.turn(ask.asker, len(ask.seats)):
                    return await _judge(self._trends, ask)
            case "backlog":
                if not self._spare_job.locked():
                    async with self._spare_job:
                        if await self._spare.give_way(_QUIET_WITHIN_SECONDS):
                            return await _judge(self._spare, ask)
                return Judgements(seats=[])

    async def try_deck(self, ask: TryDeck) -> Judgement:
        async with self._trend_queue.turn(ask.asker):
            record = await self._trends.run(partial(daily.play_out, ask))
            return await self._trends.run(partial(pisti_ai.judge_seat, record, daily.SEAT, ask.by))

    def refuse_waiting(self) -> None:
        """Before the worker stops, so that they ask another and do not wait in vain."""
        for queue in (self._hint_queue, self._figure_queue, self._trend_queue):
            queue.refuse_waiting()


def _choose(turn: ComputerTurn, effort: float) -> Move | None:
    seed, effort = (pisti_ai.seed_of(turn.view), 1) if turn.steady else (secrets.randbits(31), effort)
    strength = strength_of(turn.level, turn.step)
    if strength == "hard":
        HARD_EFFORT.observe(effort)
    try:
        return pisti_ai.choose(turn.view, strength, seed=seed, effort=effort)
    except (MalformedError, IllegalPlayError):
        # The cause names cards, so it must not be logged.
        log.warning("impossible position", table=turn.table)
    except Exception:
        log.exception("thinking failed", table=turn.table)
    return None


def _advise(view: SeatView) -> Advised:
    if view.asked:
        return Advised(cards=[], answer=pisti_ai.advise_answer(view))
    return Advised(cards=pisti_ai.advise(view, seed=pisti_ai.seed_of(view)))


async def _judge(lane: Lane, ask: JudgeSeats) -> Judgements:
    steps = (partial(pisti_ai.judge_seat, ask.record, seat, ask.by) for seat in ask.seats)
    return Judgements(seats=await asyncio.gather(*map(lane.run, steps)))
