"""Tables of scripted players. They read frames as plain JSON, to leave the CPU to the site."""

import asyncio
import itertools
import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import orjson

from pisti_cli.load.plan import Plan
from pisti_client import Account, Refusal
from pisti_client.link import Link
from pisti_protocol.base import Message
from pisti_protocol.from_browser import Leave, Open, Play, Ready, Sit, Watch, WatchLobby
from pisti_protocol.options import ChairKind, Options, Setup
from pisti_rules import PLAYS_PER_DEAL

Frame = dict[str, Any]
_RESEND_SECONDS = 1
_LOST_SECONDS = 5
_SEATING_SECONDS = 60
# Thousands of sockets wait while the rest are seated, and their pings would leave no CPU for that.
_PING_AFTER_SECONDS = 30


@dataclass
class Tally:
    moves: int = 0
    latencies: list[float] = field(default_factory=list)
    errors: int = 0
    """Refusals, lost sockets, and plays unconfirmed for five seconds."""


async def connect(url: str, on_frame: Callable[[str], None], tasks: list[asyncio.Task[None]]) -> Link:
    account = Account(url)
    await account.start()
    link = Link(account, on_frame, _PING_AFTER_SECONDS)
    tasks.append(asyncio.create_task(link.run()))
    return link


async def visit_lobby(url: str, tasks: list[asyncio.Task[None]]) -> None:
    arrived = asyncio.Event()
    link = await connect(url, lambda _: arrived.set(), tasks)
    link.on_open = WatchLobby()
    await asyncio.wait_for(arrived.wait(), _SEATING_SECONDS)


class Table:
    def __init__(self, plan: Plan, tally: Tally) -> None:
        self._plan = plan
        self._tally = tally
        self._links: list[Link] = []
        self._latest: list[dict[str, Frame]] = [{} for _ in range(plan.people_per_table)]
        """By seat, the last message of each type."""
        self._awaited: tuple[Callable[[], object], asyncio.Future[None]] | None = None

    async def seat_next(self, urls: list[str], tasks: list[asyncio.Task[None]]) -> None:
        """The last one starts the game."""
        seat = len(self._links)
        async with asyncio.timeout(_SEATING_SECONDS):
            link = await connect(random.choice(urls), partial(self._receive, seat), tasks)
            self._links.append(link)
            await self._answer(seat, "welcome")
            if seat:
                invite = self._latest[0]["table"]["you"]["invite"]
                await link.send(Sit(table=self._id, chair=seat, key=invite and invite["key"]))
            else:
                await link.send(Open(setup=self._setup()))
            self._id: str = (await self._answer(seat, "seated"))["table"]
            link.on_open = Watch(table=self._id)
            await link.send(link.on_open)
            await self._answer(seat, "table")
            if len(self._links) == len(self._latest):
                await self._until(lambda: all(latest["table"]["table"]["game"] for latest in self._latest))

    def _setup(self) -> Setup:
        level = self._plan.computers
        kind: ChairKind = "computer" if level else "human"
        # Long turns outlast the seating of other tables. On a live site, real players must not sit here.
        options = {"level": level or "medium", "turn_seconds": 60, "private": bool(self._plan.url)}
        return Setup(others=[kind] * 3, options=Options.model_validate(options))

    async def play(self) -> None:
        if think := self._plan.think:
            await asyncio.sleep(random.uniform(0, think))
        while True:
            started = time.perf_counter()
            await self._turn()
            if think:
                await asyncio.sleep(think - (time.perf_counter() - started))

    async def leave(self) -> None:
        for link, latest in zip(self._links, self._latest, strict=False):
            if you := latest.get("table", {}).get("you"):
                await link.send(Leave(table=self._id, occupancy=you["occupancy"]))

    async def skip_ahead(self) -> None:
        """Paced tables start at different plies, or no game would end while they are measured."""
        for _ in range(random.randrange(PLAYS_PER_DEAL * len(self._links) // 4)):
            await self._turn()

    async def _turn(self) -> None:
        await self._until(lambda: self._deal(0)["turn"] is None or self._deal(0)["turn"] < len(self._links))
        deal = self._deal(0)
        seat, ply = deal["turn"], len(deal["plays"])
        if seat is None:
            ready = Ready(table=self._id, deal=deal["id"])
            await self._insist(self._links, ready, lambda seen: seen["id"] != deal["id"], _LOST_SECONDS)
            return await self._turn()
        card = random.choice(self._latest[seat]["table"]["you"]["hand"])
        pressed = time.perf_counter()
        play = Play(table=self._id, deal=deal["id"], ply=ply, card=card)
        await self._insist([self._links[seat]], play, lambda seen: len(seen["plays"]) > ply, _RESEND_SECONDS)
        self._tally.latencies.append(time.perf_counter() - pressed)
        self._tally.moves += 4 // len(self._links)
        return None

    async def _insist(
        self, senders: list[Link], message: Message, shown: Callable[[Frame], bool], patience: float
    ) -> None:
        """Send every `patience` seconds until each player's view of the deal passes `shown`."""
        seats = range(len(self._links))
        for waited in itertools.count(patience, patience):
            for link in senders:
                await link.send(message)
            try:
                async with asyncio.timeout(patience):
                    return await self._until(lambda: all(shown(self._deal(seat)) for seat in seats))
            except TimeoutError:
                self._tally.errors += waited == _LOST_SECONDS
        return None

    def _deal(self, seat: int) -> Frame:
        deal: Frame = self._latest[seat]["table"]["table"]["game"]["deal"]
        return deal

    async def _answer(self, seat: int, kind: str) -> Frame:
        latest = self._latest[seat]
        await self._until(lambda: kind in latest or "error" in latest)
        if kind not in latest:
            raise Refusal(latest["error"]["code"], latest["error"]["detail"])
        return latest[kind]

    async def _until(self, condition: Callable[[], object]) -> None:
        if not condition():
            self._awaited = condition, asyncio.get_running_loop().create_future()
            await self._awaited[1]

    def _receive(self, seat: int, text: str) -> None:
        frame, latest = orjson.loads(text), self._latest[seat]
        kind = frame["type"]
        self._tally.errors += kind in ("error", "closed") or (kind == "welcome" and kind in latest)
        latest[kind] = frame
        if self._awaited and not self._awaited[1].done() and self._awaited[0]():
            self._awaited[1].set_result(None)
