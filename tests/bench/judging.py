"""How soon a result has its figure, and whether judging delays the computers."""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import uvloop

from pisti_cli.load.run import LIFTED
from pisti_cli.local_site import LocalSite
from pisti_client import Client, Refusal, my_turn
from pisti_club import inbox
from pisti_club.clock import now
from pisti_club.db.database import Database
from pisti_club.settings import ClubSettings
from pisti_protocol.from_browser import Open
from tests.club.letters import again, played
from tests.services.games import play_deal, setup, started

DEALS = 10


def p50_and_p99(spent):
    cuts = quantiles(spent, n=100)
    return f"p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms"


async def figure(client):
    """At once, unlike the page, and again while the deal has yet to be stored."""
    while True:
        try:
            return await client.account.review(client.view.table.game.deal.id, client.view.you.seat)
        except Refusal as refusal:
            if refusal.code != "no_deal":
                raise
        await asyncio.sleep(0.05)


async def figures(site, others):
    """From a deal's last card until everyone at the table has their figure."""
    spent, clients = [], []

    async def connect():
        clients.append(await Client(site.url).__aenter__())
        return clients[-1]

    for _ in range(DEALS):
        people = await started(connect, others)
        await play_deal(people)
        began = time.perf_counter()
        await asyncio.gather(*map(figure, people))
        spent.append((time.perf_counter() - began) * 1000)
    await asyncio.gather(*(client.close() for client in clients))
    return f"median {median(spent):.0f} ms, worst {max(spent):.0f} ms"


async def rounds(site, waiting):
    """From a card until three computers have answered, while another's deals are judged: so many a game."""
    async with Client(site.url) as other, Client(site.url) as me:
        letter = played("CCC")
        letter.game.stints[0].player = letter.deal.seats[0].player = other.player
        database = Database(ClubSettings(data_dir=site.data_dir).database)
        spent = []
        for _ in range(2 * DEALS):
            await database.write(inbox.store, [again(letter, at=now()) for _ in range(waiting)])
            await me.take_seat(Open(setup=setup("CCC"), leave_game=True))
            await me.until(my_turn)
            for _ in range(11):
                await other.account.progress()
                began = time.perf_counter()
                await me.play(me.view.you.hand[0])
                await me.until(my_turn)
                spent.append((time.perf_counter() - began) * 1000)
        assert bool((await other.account.progress()).pending) == bool(waiting), "the judging ended too soon"
        await other.account.delete()
    return p50_and_p99(spent)


async def run(folder):
    async with LocalSite(
        folder, env=LIFTED | {"PISTI_BOT_DELAY_SECONDS": "0", "PISTI_JUDGE_PAUSE_SECONDS": "3600"}
    ) as site:
        rows = {}
        rows["The result's figure, for one person"] = await figures(site, "CCC")
        rows["The result's figure, for the last of four"] = await figures(site, "HHH")
        for name, waiting in (("with nothing to judge", 0), ("beside constant judging", 50)):
            rows[f"Three computers' turns, {name}"] = await rounds(site, waiting)
        return rows


def measure():
    with tempfile.TemporaryDirectory(prefix="pisti-bench-") as folder:
        return uvloop.run(run(Path(folder)))
