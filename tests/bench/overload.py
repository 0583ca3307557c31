"""A bot worker that is offered more than it can do: what gets done, and how late others' computers play."""

import asyncio
import itertools
import time
from contextlib import AsyncExitStack, asynccontextmanager
from statistics import median, quantiles

import httpx

from pisti_cli.load.meter import Meter
from pisti_cli.local_site import LocalSite
from pisti_client import Account, Client, my_turn
from pisti_club import inbox
from pisti_club.db.database import Database
from pisti_club.settings import ClubSettings
from pisti_protocol.events import EventOrder, EventPlan
from pisti_protocol.from_browser import Open
from pisti_protocol.http import RecordedSeat
from tests.club.letters import again, played
from tests.services.games import deal_of, setup
from tests.sites import metric

USUAL_SECONDS, OVERLOAD_SECONDS, TOURNAMENT_SECONDS = 20, 100, 40
OFFERED, ADDRESSES, TOURNAMENTS = 3, 100, 300
# A computer's delay would hide the first 0.8 s of any wait.
SETTINGS = {"PISTI_BOT_DELAY_SECONDS": "0"}


async def computers_turns(url, seconds):
    """How long each took, at a table of three Hard computers and a person who thinks for a second."""
    turns, end = [], time.monotonic() + seconds
    async with Client(url) as me:
        while time.monotonic() < end:
            await me.take_seat(Open(setup=setup("CCC", level="hard"), leave_game=True))
            await me.until(my_turn)
            while len(deal_of(me).plays) < 44 and time.monotonic() < end:
                await asyncio.sleep(1)
                view = await me.play(me.view.you.hand[0])
                while not my_turn(view):
                    began, plays = time.monotonic(), len(view.table.game.deal.plays)
                    view = await me.until(lambda view, plays=plays: len(view.table.game.deal.plays) > plays)
                    turns.append(time.monotonic() - began)
    return turns


def lateness(turns, usual):
    centiles, before = quantiles(turns, n=100, method="inclusive"), median(usual)
    later = [f"{1000 * (each - before):+.0f}" for each in (centiles[49], centiles[98], max(turns))]
    return "p50 {}, p99 {}, worst {} ms".format(*later) + f" on {1000 * before:.0f} ms, of {len(turns)}"


@asynccontextmanager
async def in_background(*jobs):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        yield
        for task in tasks:
            task.cancel()


class Reviewers:
    """Each request is for a deal of its own, and the addresses take turns, so none meets its limit.

    The deals are of four people. With one seat to judge, the club would be full before the bot.
    """

    def __init__(self, site, clients):
        self._database = Database(ClubSettings(data_dir=site.data_dir).database)
        self._url, self._clients, self._deals = site.url, itertools.cycle(clients), []
        # A bot answers equal questions together, so no address may come to the same cards twice.
        self._games = itertools.cycle([played("CCC", seed) for seed in range(ADDRESSES + 1)])
        self._meter, self.answered, self.refused = Meter(site), 0, []

    async def stock(self, count):
        letters = [again(next(self._games)) for _ in range(count)]
        for each in letters:
            # Or spare time would judge them.
            each.counts = False
            each.deal.seats = [RecordedSeat(kind="human", player=None, computer=None)] * 4
        await self._database.write(inbox.store, letters)
        self._deals += [each.deal.id for each in letters]

    async def ask(self):
        began = time.monotonic()
        response = await next(self._clients).get(f"{self._url}/api/deals/{self._deals.pop()}/review/0")
        if response.is_success:
            self.answered += 1
        else:
            assert response.json()["seconds"], response.text
            self.refused.append(time.monotonic() - began)

    async def ask_one_after_another(self):
        while True:
            await self.ask()

    async def offer(self, rate):
        began = time.monotonic()
        async with asyncio.TaskGroup() as requests:
            for number in itertools.count():
                await asyncio.sleep(began + number / rate - time.monotonic())
                requests.create_task(self.ask())

    async def rate_during(self, work):
        """Reviews a second, the bot's share of a core, and the result of `work`."""
        self.answered, began, cpu = 0, time.monotonic(), self._meter.cpu_microseconds()["bot"]
        result = await work
        seconds, cpu = time.monotonic() - began, self._meter.cpu_microseconds()["bot"] - cpu
        return self.answered / seconds, cpu / seconds / 1e6, result


async def judging(folder):
    async with asyncio.timeout(400), AsyncExitStack() as stack:
        site = await stack.enter_async_context(LocalSite(folder, env=SETTINGS))
        transports = (
            httpx.AsyncHTTPTransport(local_address=f"127.0.1.{number + 1}", verify=False)
            for number in range(ADDRESSES)
        )
        clients = [httpx.AsyncClient(transport=each, timeout=60) for each in transports]
        reviewers = Reviewers(site, [await stack.enter_async_context(each) for each in clients])
        usual = await computers_turns(site.url, USUAL_SECONDS)

        await reviewers.stock(50 * USUAL_SECONDS)
        async with in_background(*(reviewers.ask_one_after_another() for _ in range(4))):
            full, full_cpu, _ = await reviewers.rate_during(computers_turns(site.url, USUAL_SECONDS))

        await reviewers.stock(round(OFFERED * full * (OVERLOAD_SECONDS + 10)))
        async with in_background(reviewers.offer(OFFERED * full)):
            rate, cpu, turns = await reviewers.rate_during(computers_turns(site.url, OVERLOAD_SECONDS))
    told = quantiles(reviewers.refused, n=100, method="inclusive")
    return {
        "Judging, offered three times its full rate": f"{rate:.1f} of {full:.1f} a second, {rate / full:.0%}",
        "  the bot's share of a core": f"{cpu:.0%}, and {full_cpu:.0%} at the full rate",
        "  the rest are told after": f"p50 {told[49] * 1000:.0f}, p99 {told[98] * 1000:.0f} ms,"
        f" of {len(reviewers.refused)}",
        "  beside it, others' computers are later by": lateness(turns, usual),
    }


async def tournaments(folder):
    """The limit of requests is lifted, and with it that of tournaments, which would stop most of them."""

    async def start(number):
        await (account := Account(site.url)).start()
        event = await account.organise(EventPlan(name=f"Kupa {number}", rounds=12, deals=6))
        await account.enter(event)
        # Only someone who is here gets a seat, and a socket that has just closed counts.
        async with account.socket() as socket:
            await socket.recv()
        await account.order(event, EventOrder(kind="start"))

    async def start_all():
        for number in range(TOURNAMENTS):
            await start(number)

    env = SETTINGS | {"PISTI_REQUESTS_PER_MINUTE": "1000000"}
    async with asyncio.timeout(400), LocalSite(folder, env=env) as site:
        usual = await computers_turns(site.url, USUAL_SECONDS)
        turns, _ = await asyncio.gather(computers_turns(site.url, TOURNAMENT_SECONDS), start_all())
        waiting = await metric(site.processes("bot")[0], "pisti_bot_unattended")
    return {
        f"Beside {TOURNAMENTS} unattended tournaments": f"{waiting:.0f} tables wait for the bot at the end",
        "  beside them, others' computers are later by": lateness(turns, usual),
    }
