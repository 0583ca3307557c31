"""The API of progress, puzzles, the daily deal and ratings."""

from contextlib import suppress
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query

from pisti_gateway.access.door import Caller, asker_at
from pisti_gateway.access.limits import Limits
from pisti_gateway.http.description import OPEN
from pisti_gateway.http.guard import Admitted
from pisti_protocol.base import Id
from pisti_protocol.daily import Daily
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_club_training as training
from pisti_protocol.internal.calls import AboutPlayer
from pisti_protocol.ratings import Leaderboard, RatingChanges
from pisti_protocol.training import (
    MOST_PUZZLES,
    USUAL_PUZZLES,
    Progress,
    PuzzleAnswer,
    PuzzleId,
    Puzzles,
    PuzzleVerdict,
)
from pisti_runtime.bus import Bus

# About what a bot judges before the page asks again.
_JUDGED_PER_REQUEST = 15


def routes(bus: Bus, limits: Limits) -> APIRouter:
    router = APIRouter(tags=["training"])

    async def have_judged(caller: Caller, waiting: int, deals: list[Id] | None = None) -> None:
        """As many as the caller's share allows. The page asks again while any wait, and so gets the next."""
        player, address = caller.require().identity.id, caller.address
        if most := limits.reserve_judging(player, address, min(waiting, _JUDGED_PER_REQUEST)):
            ask = training.JudgeOwn(player=player, deals=deals, most=most, asker=asker_at(address))
            with suppress(Refusal):
                begun = await bus.call(training.JUDGE_OWN, ask, seconds=1, resend=False)
                limits.release_judging(player, address, most - begun.seats)

    @router.get("/me/progress", summary="Read the player's trends, and have waiting deals judged")
    async def progress(caller: Admitted) -> Progress:
        found = await bus.call(training.PROGRESS, AboutPlayer(player=caller.require().identity.id))
        await have_judged(caller, found.pending)
        return found

    @router.get("/me/puzzles", summary="List the player's next puzzles")
    async def puzzles(
        caller: Admitted, count: Annotated[int, Query(ge=1, le=MOST_PUZZLES)] = USUAL_PUZZLES
    ) -> Puzzles:
        ask = training.AskPuzzles(player=caller.require().identity.id, count=count)
        return await bus.call(training.PUZZLES, ask)

    @router.post("/me/puzzles/{puzzle}", summary="Answer a puzzle")
    async def answer_puzzle(puzzle: PuzzleId, answer: PuzzleAnswer, caller: Admitted) -> PuzzleVerdict:
        player = caller.require().identity.player
        limits.answers.spend(caller.address)
        ask = training.AnswerPuzzle(player=player, puzzle=puzzle, card=answer.card)
        return await bus.call(training.ANSWER_PUZZLE, ask)

    @router.get(
        "/daily", summary="Read a day's decks and board; today's unless a day is given", openapi_extra=OPEN
    )
    async def daily(caller: Admitted, day: date | None = None) -> Daily:
        ask = training.AskDaily(reader=caller.id, day=day and day.isoformat())
        found = await bus.call(training.DAILY, ask)
        if waiting := [deck.deal for deck in found.decks if deck.deal and deck.points_lost is None]:
            await have_judged(caller, len(waiting), waiting)
        return found

    @router.get(
        "/games/{game}/ratings", summary="Read what a game did to its players' ratings", openapi_extra=OPEN
    )
    async def rating_changes(game: Id, _: Admitted) -> RatingChanges:
        return await bus.call(training.RATING_CHANGES, training.AboutGame(game=game))

    @router.get("/leaderboard", summary="Read the leaderboard", openapi_extra=OPEN)
    async def leaderboard(caller: Admitted) -> Leaderboard:
        return await bus.call(training.LEADERBOARD, training.AskLeaderboard(reader=caller.id))

    return router
