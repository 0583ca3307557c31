import asyncio

from pisti_bot.fair_queue import FairQueue
from pisti_protocol.errors import Refusal


class Worker:
    """A queue on a clock of its own. A job runs until the test ends it, and lasts its size in seconds."""

    def __init__(self, longest_wait=30, usual_seconds=1, **options):
        self.now, self.running, self.served, self.refused, self.jobs = 0, [], [], [], []
        self.queue = FairQueue(
            "reviews",
            longest_wait=longest_wait,
            usual_seconds=usual_seconds,
            clock=lambda: self.now,
            **options,
        )

    async def job(self, asker, size):
        asked, done = self.now, asyncio.Event()
        try:
            async with self.queue.turn(asker, size):
                self.running.append((size, done))
                await done.wait()
                self.served.append((asker, self.now - asked))
        except Refusal as refusal:
            self.refused.append((asker, refusal.seconds and refusal.code, self.now - asked))

    async def ask(self, askers, size=1):
        self.jobs += [asyncio.create_task(self.job(asker, size)) for asker in askers]
        await asyncio.sleep(0)

    async def end_job(self):
        size, done = self.running.pop(0)
        self.now += size
        done.set()
        for _ in range(3):
            await asyncio.sleep(0)

    async def end_all(self):
        while self.running:
            await self.end_job()
        return "".join(asker for asker, _ in self.served)


async def test_addresses_take_turns_at_a_bot():
    worker = Worker()
    await worker.ask("aaaaabcb")
    assert await worker.end_all() == "aabcabaa"


async def test_an_address_has_a_bounded_place_however_quick_its_jobs_are():
    worker = Worker(usual_seconds=0.001)
    await worker.ask("a" * 102)
    assert (await worker.end_all(), worker.refused) == ("a" * 101, [("a", "too_fast", 0)])


async def test_whoever_has_filled_the_queue_is_refused_while_another_gets_in():
    worker = Worker(longest_wait=12)
    await worker.ask("aaaaab", size=4)
    assert (await worker.end_all(), worker.refused) == ("aabaa", [("a", "unavailable", 0)])


async def test_offered_three_times_what_it_can_do_it_keeps_its_rate_and_refuses_the_rest_at_once():
    # Its first guess is far too hopeful.
    worker = Worker(usual_seconds=0.2)
    for second in range(300):
        await worker.ask(f"{second % 7}{n}" for n in range(3))
        await worker.end_job()
    assert len(worker.served) == 300
    assert max(waited for _, waited in worker.served[-150:]) <= 45
    assert {(code, waited) for _, code, waited in worker.refused} == {("unavailable", 0)}
    await worker.end_all()


async def test_no_more_are_served_at_once_than_the_queue_allows():
    worker = Worker(at_once=2)
    await worker.ask("aaaaa")
    assert (len(worker.running), await worker.end_all()) == (2, "aaaaa")


async def test_a_job_that_has_begun_is_finished_though_the_time_to_wait_has_run_out():
    worker = Worker(longest_wait=0.01)
    await worker.ask("ab")
    await worker.jobs[1]
    assert (await worker.end_all(), worker.refused) == ("a", [("b", "unavailable", 0)])


async def test_a_worker_that_stops_finishes_its_job_and_sends_the_rest_away():
    worker = Worker()
    await worker.ask("abc")
    worker.queue.refuse_waiting()
    assert (await worker.end_all(), [asker for asker, *_ in worker.refused]) == ("a", ["b", "c"])
