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


@dataclass
class Tally:
    moves: int = 0
    latencies: list[float] = field(default_factory=list)
    errors: int = 0
    """Refusals, lost sockets, and plays unconfirmed for five seconds."""


async def connect(url: str, on_frame: Callable[[str], None], tasks: list[asyncio.Task[None]]) -> Link:
    account = Account(url)
    await account.start()
    link = Link(account, on_frame)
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

    async def seat(self, urls: list[str], tasks: list[asyncio.Task[None]]) -> None:
        level = self._plan.computers
        kind: ChairKind = "computer" if level else "human"
        # On someone's running site, real players must not be seated with these.
        options = Options.model_validate({"level": level or "medium", "private": bool(self._plan.url)})
        setup, key = Setup(others=[kind] * 3, options=options), None
        async with asyncio.timeout(_SEATING_SECONDS):
            for seat in range(self._plan.people_per_table):
                link = await connect(random.choice(urls), partial(self._receive, seat), tasks)
                self._links.append(link)
                await self._answer(seat, "welcome")
                await link.send(Sit(table=self._id, chair=seat, key=key) if seat else Open(setup=setup))
                self._id: str = (await self._answer(seat, "seated"))["table"]
                link.on_open = Watch(table=self._id)
                await link.send(link.on_open)
                invite = (await self._answer(seat, "table"))["you"]["invite"]
                key = invite and invite["key"]
            await self._until(lambda: all(latest["table"]["table"]["game"] for latest in self._latest))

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
