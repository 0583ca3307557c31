"""What a bad neighbour costs others. `python -m tests.bench.neighbour PART…` runs some of its parts."""

import asyncio
import itertools
import multiprocessing
import random
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import quantiles
from urllib.parse import urlsplit

import httpx
import orjson
import uvloop
from websockets.exceptions import WebSocketException

from pisti_cli.load.meter import Meter
from pisti_cli.local_site import LocalSite
from pisti_client import Account, Client
from pisti_protocol import from_browser as asked
from pisti_protocol.base import new_id
from pisti_runtime.open_files import allow_many_sockets
from tests.bench import overload
from tests.services.games import everyone_sees, in_turn, setup

SECONDS = 20
SOCKETS, GUESSERS = 490, 150
# The table under measure is on 127.0.0.1. Linux answers on all of 127.0.0.0/8.
SOURCE = "127.0.0.2"


async def misbehave(url, cookie, number, table):
    """Everyone writes long lobby lines. In between, each sends 19 messages a second of one kind."""
    deal = new_id()

    def messages():
        yield asked.WatchLobby()
        yield asked.Say(room="lobby", id=new_id(), text="🫖" * random.choice((300, 970)))
        if number % 5 == 0:
            yield asked.Open(setup=setup("CCC", level="hard"))
        elif number % 2:
            yield asked.Watch(table=table)
        for _ in range(36):
            yield (
                asked.Ping(),
                asked.Watch(table=table),
                asked.WatchLobby(page=random.randrange(100_000)),
                asked.Play(table=table, deal=deal, ply=0, card="AS"),
                asked.Pause(table=table, paused=True),
                asked.AskHint(table=table, deal=deal, ply=0),
                asked.WatchLobby(),
            )[number % 7]

    async def read(socket):
        with suppress(WebSocketException):
            while True:
                await socket.recv(decode=False)

    while True:
        with suppress(OSError, WebSocketException):
            async with Account(url, cookie).socket(local_addr=(SOURCE, 0), open_timeout=None) as socket:
                reading = asyncio.create_task(read(socket))
                while not reading.done():
                    for message in messages():
                        await socket.send(message.to_bytes(), text=True)
                        await asyncio.sleep(0.05)
        await asyncio.sleep(0.1)


async def ask_without_pause(url, cookie, requests):
    """Sixteen requests at a time, whatever the answers."""
    while True:
        with suppress(OSError):
            reader, writer = await asyncio.open_connection(
                "127.0.0.1", urlsplit(url).port, local_addr=(SOURCE, 0)
            )
            for count, (line, body) in enumerate(itertools.islice(itertools.cycle(requests), 16), 1):
                head = f"{line} HTTP/1.1\r\ncookie: pisti={cookie}\r\ncontent-type: application/json\r\n"
                last = "connection: close\r\n" if count == 16 else ""
                writer.write(f"{head}{last}content-length: {len(body)}\r\n\r\n".encode() + body)
            await reader.read()
            writer.close()
        await asyncio.sleep(0.01)


async def hold(url):
    with suppress(OSError):
        reader, writer = await asyncio.open_connection(
            "127.0.0.1", urlsplit(url).port, local_addr=(SOURCE, 0)
        )
        writer.write(b"GET / HTTP/1.1\r\n")
        await reader.read()


async def worst(url, table, ready):
    allow_many_sockets()
    async with httpx.AsyncClient(transport=httpx.AsyncHTTPTransport(local_address=SOURCE)) as web:
        cookies = []
        for _ in range(SOCKETS):
            web.cookies.clear()
            cookies.append((await web.post(f"{url}/api/session")).cookies["pisti"])
    renames = [("PUT /api/me", orjson.dumps({"name": name})) for name in ("Lale", "Defne")]
    requests = [("GET /", b""), ("GET /icon-512.png", b""), ("GET /api/me/games", b""), *renames]
    ready.set()
    with suppress(TimeoutError):
        async with asyncio.timeout(SECONDS + 2):
            await asyncio.gather(
                *(misbehave(url, cookie, number, table) for number, cookie in enumerate(cookies)),
                *(ask_without_pause(url, cookie, requests) for cookie in cookies[:40]),
                *(ask_without_pause(url, cookie, [("DELETE /api/me", b"")]) for cookie in cookies[-5:]),
                *(hold(url) for _ in range(700)),
            )


async def passwords(url, _table, ready):
    """Each address guesses at new accounts, as fast as it is answered, so the hashing never rests."""

    async def guess(address):
        transport = httpx.AsyncHTTPTransport(local_address=address, verify=False)
        async with httpx.AsyncClient(transport=transport, timeout=60) as web:
            while True:
                await web.post(f"{url}/api/sign-in", json={"username": new_id(), "password": new_id()})

    ready.set()
    with suppress(TimeoutError):
        async with asyncio.timeout(SECONDS + 2):
            await asyncio.gather(*(guess(f"127.0.1.{number}") for number in range(1, GUESSERS + 1)))


def do(flood, *arguments):
    uvloop.run(flood(*arguments))


async def round_trips(people):
    """A play every tenth of a second, in game after game."""
    waits, end = [], time.monotonic() + SECONDS
    while time.monotonic() < end:
        player, _ = await in_turn(people)
        sent = time.monotonic()
        view = await player.play(player.view.you.hand[0])
        waits.append(time.monotonic() - sent)
        if view.table.phase == "finished":
            for client in people:
                await client.send(asked.Ready(table=view.table.id, deal=view.table.game.deal.id))
            await everyone_sees(
                people, lambda now, old=view: now.table.game.deal.id != old.table.game.deal.id
            )
        await asyncio.sleep(0.1)
    return waits


async def run(folder, flood):
    spawning = multiprocessing.get_context("spawn")
    async with (
        LocalSite(folder) as site,
        Client(site.url) as one,
        Client(site.url) as two,
        asyncio.timeout(90),
    ):
        table = (await one.take_seat(asked.Open(setup=setup("H")))).table.id
        await two.take_seat(asked.Sit(table=table, chair=1))
        await everyone_sees([one, two], lambda view: view.table.game)
        ready = spawning.Event()
        neighbour = spawning.Process(target=do, args=(flood, site.url, table, ready), daemon=True)
        neighbour.start()
        try:
            assert await asyncio.to_thread(ready.wait, 60), "the neighbour did not start"
            meter = Meter(site)
            before = meter.cpu_microseconds()
            waits = await round_trips([one, two])
            assert neighbour.exitcode in (None, 0), "the neighbour failed"
            return waits, meter.cpu_microseconds() - before
        finally:
            neighbour.terminate()
            neighbour.join()


async def plays_beside(flood, beside, folder):
    """Limits are as shipped."""
    waits, cpu = await run(folder, flood)
    centiles = quantiles(waits, n=100, method="inclusive")
    return {
        f"A play, with {beside}": (
            f"p50 {centiles[49] * 1000:.0f} ms, p99 {centiles[98] * 1000:.0f} ms of {len(waits)}"
        ),
        f"  % of a core, with {beside}": ", ".join(
            f"{name} {spent / SECONDS / 1e4:.0f}" for name, spent in cpu.most_common()
        ),
    }


PARTS = {
    "worst": partial(plays_beside, worst, "one address doing its worst"),
    "passwords": partial(plays_beside, passwords, "a flood of sign-ins"),
    "judging": overload.judging,
    "tournaments": overload.tournaments,
}


def measure(names=PARTS):
    rows = {}
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            rows |= uvloop.run(PARTS[name](Path(folder)))
    return rows


if __name__ == "__main__":
    for name, value in measure(sys.argv[1:] or PARTS).items():
        print(f"{name:<56}{value}")
