"""Tables of scripted players. They read frames as plain JSON, to leave the CPU to the site."""

import asyncio
import itertools
import random
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from pisti_cli.load.plan import Plan
from pisti_cli.load.socket import LOST, Received, Socket, connect_player, forget
from pisti_client import Refusal
from pisti_protocol.base import Message
from pisti_protocol.from_browser import Open, Play, Ready, Sit, Watch
from pisti_rules import PLAYS_PER_DEAL

_RESEND_SECONDS = 1
_LOST_SECONDS = 5
_SEATING_SECONDS = 60


class _View(NamedTuple):
    """All that is kept of a frame. Whole ones would be freed long after they had left the CPU's cache."""

    deal: str | None
    turn: int | None
    ply: int
    hand: list[str]
    key: str | None


@dataclass
class Tally:
    moves: int = 0
    latencies: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    """By cause."""


class Table:
    def __init__(self, plan: Plan, tally: Tally) -> None:
        self.turns_per_deal = PLAYS_PER_DEAL * plan.people_per_table // 4
        self._plan = plan
        self._tally = tally
        self._sockets: list[Socket] = []
        self._latest: list[dict[str, Received]] = [{} for _ in range(plan.people_per_table)]
        """By seat, the last message of each type. Of a table's, only `_views` is kept."""
        self._views: dict[int, _View] = {}
        self._awaited: tuple[Callable[[], object], asyncio.Future[None]] | None = None

    async def seat_next(self, urls: list[str], tasks: list[asyncio.Task[None]]) -> None:
        """The last one starts the game."""
        seat = len(self._sockets)
        async with asyncio.timeout(_SEATING_SECONDS):
            socket = await connect_player(random.choice(urls), partial(self._receive, seat), tasks)
            self._sockets.append(socket)
            await self._answer(seat, "welcome")
            if seat:
                socket.send(Sit(table=self._id, chair=seat, key=self._views[0].key))
            else:
                socket.send(Open(setup=self._plan.setup(self._plan.computers)))
            self._id: str = (await self._answer(seat, "seated"))["table"]
            socket.on_open = Watch(table=self._id)
            socket.send(socket.on_open)
            await self._answer(seat, "table")
            if len(self._sockets) == len(self._latest):
                await self._until(lambda: all(view.deal for view in self._views.values()))

    async def play(self) -> None:
        if think := self._plan.think:
            await asyncio.sleep(random.uniform(0, think))
        while True:
            started = time.perf_counter()
            await self._turn()
            if think:
                await asyncio.sleep(think - (time.perf_counter() - started))

    async def forget_players(self) -> None:
        for socket in self._sockets:
            await forget(socket)

    async def skip_ahead(self) -> None:
        """Paced tables start at different plies, or no game would end while they are measured."""
        await self.play_turns(random.randrange(self.turns_per_deal))

    async def play_turns(self, count: int) -> None:
        for _ in range(count):
            await self._turn()

    async def _turn(self) -> None:
        await self._until(lambda: (self._views[0].turn or 0) < len(self._sockets))
        deal, seat, ply, *_ = self._views[0]
        if seat is None:
            ready = Ready(table=self._id, deal=deal)
            await self._insist(self._sockets, ready, lambda seen: seen.deal != deal, _LOST_SECONDS)
            return await self._turn()
        card = random.choice(self._views[seat].hand)
        pressed = time.perf_counter()
        play = Play(table=self._id, deal=deal, ply=ply, card=card)
        await self._insist([self._sockets[seat]], play, lambda seen: seen.ply > ply, _RESEND_SECONDS)
        self._tally.latencies.append(time.perf_counter() - pressed)
        self._tally.moves += 4 // len(self._sockets)
        return None

    async def _insist(
        self, senders: list[Socket], message: Message, shown: Callable[[_View], bool], patience: float
    ) -> None:
        """Send every `patience` seconds until each player's view of the deal passes `shown`."""
        unshown = list(range(len(self._sockets)))

        def all_shown() -> bool:
            while unshown and shown(self._views[unshown[-1]]):
                unshown.pop()
            return not unshown

        for waited in itertools.count(patience, patience):
            for socket in senders:
                socket.send(message)
            try:
                async with asyncio.timeout(patience):
                    return await self._until(all_shown)
            except TimeoutError:
                if waited == _LOST_SECONDS:
                    self._tally.errors["unconfirmed"] += 1
        return None

    async def _answer(self, seat: int, kind: str) -> Received:
        latest = self._latest[seat]
        await self._until(lambda: kind in latest or "error" in latest)
        if kind not in latest:
            raise Refusal(latest["error"]["code"], latest["error"]["detail"])
        return latest[kind]

    async def _until(self, condition: Callable[[], object]) -> None:
        if not condition():
            self._awaited = condition, asyncio.get_running_loop().create_future()
            await self._awaited[1]

    def _receive(self, seat: int, message: Received) -> None:
        kind, latest = message["type"], self._latest[seat]
        if kind == "pong":
            return
        if kind == "table":
            self._views[seat], message = _view_in(message), {}
        elif kind in ("error", "closed", LOST):
            self._tally.errors[message["code"] if kind == "error" else kind] += 1
        latest[kind] = message
        if self._awaited and not self._awaited[1].done() and self._awaited[0]():
            self._awaited[1].set_result(None)


def _view_in(frame: Received) -> _View:
    game, you = frame["table"]["game"], frame["you"] or {"hand": [], "invite": None}
    key = you["invite"] and you["invite"]["key"]
    if not game:
        return _View(None, None, 0, [], key)
    deal = game["deal"]
    return _View(deal["id"], deal["turn"], len(deal["plays"]), you["hand"], key)
