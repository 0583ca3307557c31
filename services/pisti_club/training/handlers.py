"""Requests for reviews, progress and puzzles."""

from collections.abc import Awaitable, Callable

from pisti_club.context import Club
from pisti_club.training import performances, puzzles
from pisti_club.training.backlog import Backlog
from pisti_club.training.judge import Judge
from pisti_protocol.advice import Review
from pisti_protocol.http import StoredDeal
from pisti_protocol.internal import to_club_training as training
from pisti_protocol.internal.to_club import AboutDeal


async def serve(
    club: Club, judge: Judge, backlog: Backlog, open_deal: Callable[[AboutDeal], Awaitable[StoredDeal]]
) -> None:
    bus, database = club.bus, club.database

    async def review(ask: training.ReviewDeal) -> Review:
        return await judge.review(await open_deal(ask), ask.seat, ask.asker)

    club.tasks.every(club.settings.judge_pause_seconds, backlog.use_spare_time)
    await bus.answer(training.REVIEW, review)
    await bus.answer(training.PROGRESS, lambda about: database.read(performances.progress, about.player))
    await bus.answer(training.JUDGE_OWN, backlog.judge_own)
    await bus.answer(training.PUZZLES, lambda ask: database.read(puzzles.next_for, ask.player, ask.count))
    await bus.answer(training.ANSWER_PUZZLE, lambda ask: database.write(puzzles.answer, ask))
