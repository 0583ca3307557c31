"""Having a bot judge the seats of a deal, and storing what follows from that."""

import asyncio
import operator
from contextlib import suppress
from typing import Literal

from prometheus_client import Counter
from sqlalchemy import Connection

from pisti_club.archive import reviews
from pisti_club.daily import decks, entries
from pisti_club.db.database import Database
from pisti_club.training import luck, performances, puzzles
from pisti_protocol.advice import USUAL_JUDGE, Judgement, Review
from pisti_protocol.errors import Refusal
from pisti_protocol.http import StoredDeal
from pisti_protocol.internal import to_bot
from pisti_rules import margin
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks

JUDGED = Counter("pisti_seats_judged", "Seats whose judgement this copy has stored")
# Longer than a gateway waits, so that a late judgement is stored for the next request.
_JOB_SECONDS = 60


class Judge:
    def __init__(self, bus: Bus, tasks: Tasks, database: Database) -> None:
        self._bus = bus
        self._tasks = tasks
        self._database = database
        self._jobs: dict[tuple[str, int], asyncio.Task[list[Judgement]]] = {}

    async def review(self, deal: StoredDeal, seat: int, asker: str) -> Review:
        if seat >= len(deal.seats):
            raise Refusal("malformed", f"that deal has {len(deal.seats)} seats")
        people = (
            number
            for number, held in enumerate(deal.seats)
            if held.kind == "human" and not (held.player and held.player.engine)
        )
        judged = await self.figures(deal, {seat, *people}, asker)
        return _review(
            deal, judged[seat], luck.gifts(deal, seat, {n: each.lost for n, each in judged.items()})
        )

    async def figures(self, deal: StoredDeal, seats: set[int], asker: str) -> dict[int, Judgement]:
        """A table's people all ask at once, and each needs all their judgements, so they share one job."""
        judged = await self._database.read(_stored, deal.id, seats)
        lacking = sorted(seats - judged.keys())
        if unasked := [seat for seat in lacking if (deal.id, seat) not in self._jobs]:
            job = self._tasks.spawn(self._judge_shared(deal, unasked, asker))
            self._jobs |= {(deal.id, seat): job for seat in unasked}
        jobs = {self._jobs[deal.id, seat] for seat in lacking}
        for judgements in await asyncio.gather(*map(asyncio.shield, jobs)):
            judged |= {each.seat: each for each in judgements if each.seat in seats}
        return judged

    def is_awaited(self, deal: str, seat: int) -> bool:
        return (deal, seat) in self._jobs

    async def _judge_shared(self, deal: StoredDeal, seats: list[int], asker: str) -> list[Judgement]:
        try:
            judgements = await self._judge(deal, seats, asker, "figure")
            # They can be shown although the database takes no writes.
            with suppress(Refusal):
                judgements = await self._keep(deal, judgements)
            return judgements
        finally:
            for seat in seats:
                del self._jobs[deal.id, seat]

    async def when_free(
        self, deal: StoredDeal, seat: int, wanted_for: Literal["trend", "backlog"], asker: str = ""
    ) -> bool:
        """False if the worker had no time to spare for the backlog."""
        if judgements := await self._judge(deal, [seat], asker, wanted_for):
            await self._keep(deal, judgements)
        return bool(judgements)

    async def _keep(self, deal: StoredDeal, judgements: list[Judgement]) -> list[Judgement]:
        kept = await self._database.write(lambda connection: [keep(connection, deal, j) for j in judgements])
        JUDGED.inc(sum(map(operator.is_, kept, judgements)))
        return kept

    async def _judge(
        self, deal: StoredDeal, seats: list[int], asker: str, wanted_for: to_bot.WantedFor
    ) -> list[Judgement]:
        # Another job may have ended since the caller found these seats unjudged.
        stored = await self._database.read(_stored, deal.id, set(seats))
        lacking = [seat for seat in seats if seat not in stored]
        return [*stored.values(), *(await self._ask_bot(deal, lacking, asker, wanted_for) if lacking else ())]

    async def _ask_bot(
        self, deal: StoredDeal, seats: list[int], asker: str, wanted_for: to_bot.WantedFor
    ) -> list[Judgement]:
        by = await self._database.read(decks.judge_of, deal.daily.day) if deal.daily else USUAL_JUDGE
        ask = to_bot.JudgeSeats(record=deal.record, seats=seats, asker=asker, wanted_for=wanted_for, by=by)
        return (await self._bus.call(to_bot.JUDGE, ask, seconds=_JOB_SECONDS, resend=False)).seats


def _stored(connection: Connection, deal: str, seats: set[int]) -> dict[int, Judgement]:
    return {seat: kept for seat in seats if (kept := reviews.find(connection, deal, seat))}


def keep(connection: Connection, deal: StoredDeal, judgement: Judgement) -> Judgement:
    """Stores it with all that follows from it, unless another is stored. Returns the one that holds."""
    if not reviews.store(connection, deal.id, judgement):
        judgement = reviews.find(connection, deal.id, judgement.seat) or judgement
    review = _review(deal, judgement)
    if player := performances.record(connection, deal.id, review):
        puzzles.add_mistakes(connection, player, deal, review)
        if deal.daily:
            entries.note_judged(connection, player, deal.daily, deal.id, review.points_lost)
    return judgement


def _review(deal: StoredDeal, judgement: Judgement, gifts: float = 0) -> Review:
    side = deal.record.rules.side_of(judgement.seat)
    return Review.of(judgement, margin(deal.sides, side), deal.uncounted(judgement.seat), gifts)
