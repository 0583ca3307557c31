"""The club on SQLite, with ten thousand stored games and with a million. Each is one deal of four people."""

import asyncio
import random
import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import httpx
from itsdangerous import URLSafeSerializer

from pisti_cli.local_site import LocalSite
from pisti_club import inbox
from pisti_club.db.database import Database
from pisti_club.db.engine import migrate
from pisti_club.settings import ClubSettings
from pisti_protocol.base import new_id
from pisti_protocol.internal import to_club
from pisti_protocol.players import Player
from tests.club.letters import again, played
from tests.sites import TEST_SETTINGS, nats_of, variables

SMALL, TIMES, PAGES, RESULTS, SENDERS = 10_000, 100, 2000, 10_000, 100
PEOPLE = [Player(id=new_id(), name=f"Erguvan {number}") for number in range(400)]


def letters(count):
    """Real games, among people drawn at random."""
    games = [played("HCC", seed, turn_seconds=random.choice([None, 60])) for seed in range(100)]
    for number in range(count):
        letter, people = (
            again(games[number % len(games)], at=time.time_ns() // 10**6),
            random.sample(PEOPLE, 4),
        )
        letter.game.stints = [replace(s, player=people[s.seat], computer=None) for s in letter.game.stints]
        letter.deal.seats = [letter.deal.seats[0].model_copy(update={"player": person}) for person in people]
        yield letter


async def fill(folder):
    database, unsent = (
        Database(ClubSettings(data_dir=folder, database_url=None).database),
        list(letters(SMALL)),
    )
    await database.write(migrate)
    for first in range(0, SMALL, 200):
        await database.write(inbox.store, unsent[first : first + 200])
    database.engine.dispose()


def multiply(small, large, times):
    """Copies the rows under other random ids, for ten times as many people. Playing them would take hours."""
    shutil.copytree(small, large)
    crowds = [0, *(random.getrandbits(63) for _ in range(9))]
    with closing(sqlite3.connect(large / "club.sqlite")) as file:
        file.create_function("xor", 2, int.__xor__)
        file.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000"
        )
        file.execute("ATTACH ? AS small", [str(small / "club.sqlite")])

        def copy(table, values, **changed):
            columns = [
                changed.get(row[1], f'"{row[1]}"') for row in file.execute(f"PRAGMA table_info({table})")
            ]
            order = "ORDER BY at" if "at" in changed else ""
            file.execute(
                f"INSERT INTO {table} SELECT {', '.join(columns)} FROM small.{table} {order}", values
            )

        for crowd in crowds[1:]:
            copy("players", {"crowd": crowd}, id="xor(id, :crowd)")
        for copy_number in range(1, times):
            values = {
                "mask": random.getrandbits(63),
                "crowd": crowds[copy_number % 10],
                "later": copy_number * 60_000,
            }
            for table in ("games", "deals"):
                copy(table, values, id="xor(id, :mask)", at="at + :later")
            copy("stints", values, game="xor(game, :mask)", at="at + :later", player="xor(player, :crowd)")
        file.commit()


def cookie_of(site, person):
    return URLSafeSerializer(site.secrets.cookie_secret, salt="player-1").dumps(person.model_dump())


async def page_times(sites):
    """In turns, each a random player's first page and then their second."""
    times = [[] for _ in sites]
    async with httpx.AsyncClient() as web:
        for person in random.choices(PEOPLE, k=PAGES // 2):
            for site, taken in zip(sites, times, strict=True):
                signed, query = cookie_of(site, person), {}
                for _ in range(2):
                    started = time.perf_counter()
                    page = await web.get(
                        f"{site.url}/api/me/games", params=query, headers={"cookie": f"pisti={signed}"}
                    )
                    taken.append((time.perf_counter() - started) * 1000)
                    query = {"before": page.raise_for_status().json()["next"]}
    return [quantiles(taken, n=100) for taken in times]


async def results_a_second(site):
    unsent = [letter.to_bytes() for letter in letters(RESULTS)]

    async def send():
        while unsent:
            assert (await nats.request(to_club.LETTER.subject, unsent.pop(), timeout=30)).data == b"{}"

    async with nats_of(site) as nats:
        started = time.perf_counter()
        await asyncio.gather(*(send() for _ in range(SENDERS)))
        return RESULTS / (time.perf_counter() - started)


async def _measure(small, large):
    await fill(small)
    multiply(small, large, TIMES)
    size = (large / "club.sqlite").stat().st_size
    options = {"copies": {"bot": 0}, "env": variables(TEST_SETTINGS)}
    async with LocalSite(small, **options) as few, LocalSite(large, **options) as many:
        of_few, of_many = await page_times([few, many])
        stored = await results_a_second(many)
    return {
        "A page of My games, 10,000 games stored": f"p50 {of_few[49]:.1f} ms, p99 {of_few[98]:.1f} ms",
        "A page of My games, 1,000,000 games stored": f"p50 {of_many[49]:.1f} ms, p99 {of_many[98]:.1f} ms",
        "The second against the first, at p99": f"{of_many[98] / of_few[98]:.2f}×",
        "Results stored a second, beside that million": f"{stored:.0f}",
        "On disk for a deal and its game": f"{size / (SMALL * TIMES):.0f} bytes",
    }


def measure():
    with TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder, "small"), Path(folder, "large")))
