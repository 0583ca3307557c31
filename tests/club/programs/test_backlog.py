"""Which waiting seats the club has judged, for whom, and how many at once."""

import asyncio

import pytest

from pisti_cli.services import Service
from pisti_club import inbox
from pisti_club.clock import MINUTE, now
from pisti_club.training import performances
from pisti_club.training.backlog import Backlog
from pisti_club.training.judge import Judge
from pisti_protocol.errors import Refusal
from pisti_protocol.internal import to_bot
from pisti_protocol.internal.to_bot import Judgements
from pisti_protocol.internal.to_club_training import JudgeOwn
from pisti_runtime.tasks import Tasks
from tests.club.letters import again, judgement, played
from tests.forked_site import ForkedSite
from tests.sites import bus_of, eventually
from tests.table.room import AYŞE


class Workers:
    """The test's end of the bus: so many bots, each with one job, which ends once `may_finish` is set."""

    def __init__(self, idle, quick_jobs=0):
        self.quick_jobs = quick_jobs
        self.idle, self.asked, self.may_finish = idle, [], asyncio.Event()
        self.may_finish.set()

    async def judge(self, ask):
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
    def __init__(self, database, bus):
        self.database, self.tasks, self.busy = database, Tasks(), False
        self.judge = Judge(bus, self.tasks, database)
        self.backlog = Backlog(self.tasks, database, self.judge, lambda: self.busy)

    async def store(self, count, others="CCC"):
        """The deals, the newest first. They differ, since the bus takes equal jobs for one."""
        letters = [again(played(others, age), at=now() - MINUTE - age * 1000) for age in range(count)]
        await self.database.write(inbox.store, letters)
        return [each.deal for each in letters]

    async def waiting_once_idle(self):
        async def idle():
            return not len(self.tasks)

        await eventually(idle)
        return {each.deal for each in await self.database.read(performances.waiting, 1000, now())}


@pytest.fixture(scope="module")
async def site(tmp_path_factory):
    async with ForkedSite(tmp_path_factory.mktemp("site"), copies=dict.fromkeys(Service, 0)) as servers:
        yield servers


@pytest.fixture
async def club_with(site, database):
    async with bus_of(site) as own, bus_of(site, "bot") as bots:

        async def club_with(workers):
            await bots.answer(to_bot.JUDGE, workers.judge)
            await bots.settle()
            return Club(database, own)

        yield club_with


async def until_one_job_runs(club, workers):
    async def alone():
        return workers.asked and len(club.tasks) == 1

    await eventually(alone)


async def held_review(club, workers):
    """A page's review of a new deal, which a bot has begun and may not finish yet."""
    [deal] = await club.store(1)
    workers.may_finish.clear()
    review = asyncio.create_task(club.judge.review(deal, 0, "a"))
    await until_one_job_runs(club, workers)
    return review


async def test_spare_time_drains_the_whole_backlog_after_one_pause_and_stops_when_bots_are_busy(club_with):
    club = await club_with(workers := Workers(idle=3))
    await club.store(30)
    await club.backlog.use_spare_time()
    assert len(await club.waiting_once_idle()) == 30
    workers.idle = 0
    await club.backlog.use_spare_time()
    assert len(await club.waiting_once_idle()) == 30
    workers.idle = 3
    await club.backlog.use_spare_time()
    assert await club.waiting_once_idle() == set()


async def test_the_backlog_waits_until_the_site_is_no_longer_busy(club_with):
    club = await club_with(Workers(idle=3))
    await club.store(5)
    for club.busy, left in ((True, 5), (True, 5), (False, 0)):
        await club.backlog.use_spare_time()
        assert len(await club.waiting_once_idle()) == left


async def test_one_club_keeps_several_idle_bots_at_work(club_with):
    club = await club_with(workers := Workers(idle=4, quick_jobs=3))
    await club.store(10)
    workers.may_finish.clear()
    for _ in range(2):
        await club.backlog.use_spare_time()

    async def all_at_work():
        return not workers.idle

    await eventually(all_at_work)
    workers.may_finish.set()
    await club.waiting_once_idle()


async def test_my_games_has_only_its_share_judged_the_newest_first_and_one_batch_at_a_time(club_with):
    club = await club_with(workers := Workers(idle=1))
    deals, ask = await club.store(20), JudgeOwn(player=AYŞE.id, most=5, asker="café")
    workers.may_finish.clear()
    assert [(await club.backlog.judge_own(ask)).seats for _ in range(2)] == [5, 0]
    workers.may_finish.set()
    assert await club.waiting_once_idle() == {deal.id for deal in deals[5:]}
    assert {(each.wanted_for, each.asker) for each in workers.asked} == {("trend", "café")}


async def test_the_daily_page_has_only_its_own_decks_judged(club_with):
    club = await club_with(Workers(idle=1))
    *others, shown = await club.store(5)
    await club.backlog.judge_own(JudgeOwn(player=AYŞE.id, deals=[shown.id], most=3))
    assert await club.waiting_once_idle() == {deal.id for deal in others}


async def test_a_tables_people_share_one_job_for_all_their_seats_or_are_all_told_to_come_later(club_with):
    club = await club_with(workers := Workers(idle=0))
    [deal] = await club.store(1, "H")
    with pytest.raises(Refusal) as refused:
        await club.judge.review(deal, 0, "a")
    assert refused.value.seconds == 10
    workers.idle = 2
    reviews = await asyncio.gather(*(club.judge.review(deal, seat, "a") for seat in (0, 1)))
    assert ([review.seat for review in reviews], [ask.seats for ask in workers.asked]) == ([0, 1], [[0, 1]])


async def test_a_seat_that_was_judged_since_it_was_found_waiting_is_not_judged_again(club_with):
    club = await club_with(workers := Workers(idle=1))
    _, older = await club.store(2)
    workers.may_finish.clear()
    await club.backlog.judge_own(JudgeOwn(player=AYŞE.id, most=2))
    await until_one_job_runs(club, workers)
    workers.idle, workers.quick_jobs = 1, 2
    await club.judge.review(older, 0, "a")
    workers.may_finish.set()
    assert await club.waiting_once_idle() == set()
    assert [ask.wanted_for for ask in workers.asked] == ["trend", "figure"]


async def test_a_page_whose_read_is_overtaken_by_a_whole_job_gets_that_jobs_judgement(club_with, monkeypatch):
    club = await club_with(workers := Workers(idle=1))
    [deal] = await club.store(1, "H")

    async def overtaken(*work):
        monkeypatch.undo()
        found = await club.database.read(*work)
        await club.judge.review(deal, 1, "b")
        return found

    monkeypatch.setattr(club.database, "read", overtaken)
    assert (await club.judge.review(deal, 0, "a")).seat == 0
    assert [ask.asker for ask in workers.asked] == ["b"]


async def test_spare_time_leaves_a_seat_alone_that_is_being_judged_for_a_page(club_with):
    club = await club_with(workers := Workers(idle=2))
    review = await held_review(club, workers)
    for _ in range(2):
        await club.backlog.use_spare_time()
    await until_one_job_runs(club, workers)
    workers.may_finish.set()
    await review
    assert [ask.wanted_for for ask in workers.asked] == ["figure"]


async def test_a_judgement_is_stored_although_its_asker_has_gone(club_with):
    club = await club_with(workers := Workers(idle=1))
    review = await held_review(club, workers)
    review.cancel()
    await asyncio.wait([review])
    workers.may_finish.set()
    assert await club.waiting_once_idle() == set()
