"""Which waiting seats the club has judged, for whom, and how many at once."""

import asyncio

import pytest

from pisti_club import inbox
from pisti_club.clock import MINUTE, now
from pisti_club.training import performances
from pisti_club.training.backlog import Backlog
from pisti_club.training.judge import Judge
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_bot import Judgements
from pisti_protocol.internal.to_club_training import JudgeOwn
from pisti_runtime.tasks import Tasks
from tests.club.letters import again, judgement, played
from tests.sites import eventually
from tests.table.room import AYŞE

ALONE, TWO = played("CCC"), played("H")


class Workers:
    """In the bus's place: so many bots, each with one job at a time, which ends once `may_finish` is set."""

    def __init__(self, idle, quick_jobs=0):
        self.quick_jobs = quick_jobs
        self.idle, self.asked, self.may_finish = idle, [], asyncio.Event()
        self.may_finish.set()

    async def call(self, _, ask, **__):
        if not self.idle and ask.wanted_for == "backlog":
            return Judgements(seats=[])
        if not self.idle:
            raise Refusal("unavailable", "too many reviews are waiting", seconds=10)
        self.asked.append(ask)
        self.idle -= 1
        if len(self.asked) > self.quick_jobs:
            await self.may_finish.wait()
        self.idle += 1
        return Judgements(seats=[judgement(ask, seat) for seat in ask.seats])


class Club:
    def __init__(self, database, workers):
        self.database, self.tasks = database, Tasks()
        self.judge = Judge(workers, self.tasks, database)
        self.backlog = Backlog(self.tasks, database, self.judge)

    async def store(self, count, letter=ALONE):
        """The deals, the newest first."""
        letters = [again(letter, at=now() - MINUTE - age * 1000) for age in range(count)]
        await self.database.write(inbox.store, letters)
        return [each.deal for each in letters]

    async def waiting_once_idle(self):
        async def idle():
            return not len(self.tasks)

        await eventually(idle)
        return {each.deal for each in await self.database.read(performances.waiting, 1000, now())}


async def test_spare_time_drains_the_whole_backlog_after_one_pause_and_stops_when_bots_are_busy(database):
    club = Club(database, workers := Workers(idle=3))
    await club.store(30)
    await club.backlog.use_spare_time()
    assert len(await club.waiting_once_idle()) == 30
    workers.idle = 0
    await club.backlog.use_spare_time()
    assert len(await club.waiting_once_idle()) == 30
    workers.idle = 3
    await club.backlog.use_spare_time()
    assert await club.waiting_once_idle() == set()


async def test_one_club_keeps_several_idle_bots_at_work(database):
    club = Club(database, workers := Workers(idle=4, quick_jobs=3))
    await club.store(10)
    workers.may_finish.clear()
    for _ in range(2):
        await club.backlog.use_spare_time()

    async def all_at_work():
        return not workers.idle

    await eventually(all_at_work)
    workers.may_finish.set()
    await club.waiting_once_idle()


async def test_my_games_has_only_its_share_judged_the_newest_first_and_one_batch_at_a_time(database):
    club = Club(database, workers := Workers(idle=1))
    deals, ask = await club.store(20), JudgeOwn(player=AYŞE.id, most=5, asker="café")
    workers.may_finish.clear()
    assert [(await club.backlog.judge_own(ask)).seats for _ in range(2)] == [5, 0]
    workers.may_finish.set()
    assert await club.waiting_once_idle() == {deal.id for deal in deals[5:]}
    assert {(each.wanted_for, each.asker) for each in workers.asked} == {("trend", "café")}


async def test_the_daily_page_has_only_its_own_decks_judged(database):
    club = Club(database, Workers(idle=1))
    *others, shown = await club.store(5)
    await club.backlog.judge_own(JudgeOwn(player=AYŞE.id, deals=[shown.id], most=3))
    assert await club.waiting_once_idle() == {deal.id for deal in others}


async def test_a_tables_people_share_one_job_for_all_their_seats_or_are_all_told_to_come_later(database):
    club = Club(database, workers := Workers(idle=0))
    [deal] = await club.store(1, TWO)
    with pytest.raises(Refusal) as refused:
        await club.judge.review(deal, 0, "a")
    assert refused.value.seconds == 10
    workers.idle = 2
    reviews = await asyncio.gather(*(club.judge.review(deal, seat, "a") for seat in (0, 1)))
    assert ([review.seat for review in reviews], [ask.seats for ask in workers.asked]) == ([0, 1], [[0, 1]])


async def test_a_judgement_is_stored_although_its_asker_has_gone(database):
    club = Club(database, workers := Workers(idle=1))
    [deal] = await club.store(1)
    workers.may_finish.clear()
    review = asyncio.create_task(club.judge.review(deal, 0, "a"))

    async def begun():
        return workers.asked

    await eventually(begun)
    review.cancel()
    await asyncio.wait([review])
    workers.may_finish.set()
    assert await club.waiting_once_idle() == set()
