"""A scripted person, who plays deal after deal and sends all that the page would."""

import asyncio
import random
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from pisti_cli.load.plan import Plan
from pisti_cli.load.review import read_review
from pisti_cli.load.socket import LOST, PING, Received, Socket, connect_player
from pisti_client import Refusal
from pisti_protocol import pauses
from pisti_protocol.from_browser import Open, Play, Ready, Sit, Watch

LANDING_SECONDS = 0.3
"""The page asks for a result's figure once the last card has landed."""
_RESEND_SECONDS = 1
_LOST_SECONDS = 5


@dataclass
class Waits:
    """Each person waits for one thing at a time: their `play`, a `computer` or their `review`."""

    ended: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    running: dict[object, tuple[str, float]] = field(default_factory=dict)

    def begin(self, who: object, kind: str, after: float = 0) -> None:
        self.running[who] = kind, time.monotonic() + after

    def end(self, who: object) -> None:
        if wait := self.running.pop(who, None):
            self.ended[wait[0]].append(time.monotonic() - wait[1])

    def seconds(self, kind: str) -> list[float]:
        """Those that still run count too, or a site that never answered would look quick."""
        now = time.monotonic()
        return self.ended[kind] + [now - since for each, since in self.running.values() if each == kind]


@dataclass
class Crowd:
    """What all the people of a run share."""

    plan: Plan
    cards: int = 0
    waits: Waits = field(default_factory=Waits)
    errors: Counter[str] = field(default_factory=Counter)
    sockets: list[asyncio.Task[None]] = field(default_factory=list)
    reviews: dict[object, asyncio.Task[None]] = field(default_factory=dict)
    """Each person's latest."""
    stopped: bool = False


class Person:
    socket: Socket

    def __init__(self, crowd: Crowd, hurried_plies: int = 0) -> None:
        """They take no time over the first deal's `hurried_plies`."""
        self._crowd, self._hurried_plies = crowd, hurried_plies
        self._loop = asyncio.get_running_loop()
        self._seated: asyncio.Future[Received] = self._loop.create_future()
        self._resend_beat = random.random()
        self._turn: tuple[str, int] | None = None
        self._timer: asyncio.TimerHandle | None = None

    async def sit(self, url: str, request: Open | Sit) -> Received:
        """Returns their first view of the table."""
        self.socket = await connect_player(url, self._receive, self._crowd.sockets)
        self.socket.on_open = request
        return await self._seated

    def _receive(self, message: Received) -> None:
        match message["type"]:
            case "table":
                if not self._seated.done():
                    self._seated.set_result(message)
                if (game := message["table"]["game"]) and message["you"]:
                    self._look(message, game["deal"])
            case "seated":
                self.socket.on_open = Watch(table=message["table"])
                self.socket.send(self.socket.on_open)
            case "error" if not self._seated.done():
                self._seated.set_exception(Refusal(message["code"], message["detail"]))
            case "error":
                self._note_error(message["code"])
            case kind if kind in ("closed", LOST):
                self._note_error(kind)

    def _look(self, view: Received, deal: Received) -> None:
        crowd, table, seat, ply = self._crowd, view["table"], view["you"]["seat"], len(deal["plays"])
        if self._turn == (deal["id"], ply):
            return
        self._turn = deal["id"], ply
        if self._timer:
            self._timer.cancel()
        crowd.waits.end(self)
        crowd.cards += bool(ply and not seat)
        if deal["turn"] == seat:
            card = random.choice(view["you"]["hand"])
            play = Play(table=table["id"], deal=deal["id"], ply=ply, card=card)
            self._after(0 if ply < self._hurried_plies else self._thought(), partial(self._press, play))
        elif deal["turn"] is None:
            self._hurried_plies = 0
            crowd.waits.begin(self, "review")
            again = Ready(table=table["id"], deal=deal["id"], terms=table["terms"])
            self._after(LANDING_SECONDS * crowd.plan.pace, partial(self._ask_figure, again, seat))
        elif table["chairs"][deal["turn"]]["kind"] == "computer":
            eventful = len(view["events"]) > 1 or not deal["pile"]
            times = pauses.AFTER_DEALING if not ply else pauses.AFTER_EVENT if eventful else 1
            crowd.waits.begin(self, "computer", after=times * crowd.plan.computers_pause)

    def _ask_figure(self, again: Ready, seat: int) -> None:
        self._crowd.reviews[self] = asyncio.create_task(self._read(again, seat))

    async def _read(self, again: Ready, seat: int) -> None:
        assert again.deal
        await read_review(self.socket.account, again.deal, seat, self._note_error)
        self._crowd.waits.end(self)
        self._after(self._thought(), partial(self._press, again))

    def _press(self, message: Play | Ready) -> None:
        self.socket.send(message)
        if isinstance(message, Play):
            self._crowd.waits.begin(self, "play")
            # The page repeats an unconfirmed card on a beat of its own, however lately it was pressed.
            next_beat = (self._resend_beat - time.monotonic()) % _RESEND_SECONDS
            self._after(next_beat, partial(self._insist, message, 0))

    def _insist(self, play: Play, repeats: int) -> None:
        if repeats == _LOST_SECONDS // _RESEND_SECONDS:
            self._note_error("unconfirmed")
        self.socket.send(PING)
        self.socket.send(play)
        self._after(_RESEND_SECONDS, partial(self._insist, play, repeats + 1))

    def _thought(self) -> float:
        return self._crowd.plan.think * random.uniform(0.5, 1.5)

    def _after(self, seconds: float, act: Callable[[], object]) -> None:
        self._timer = self._loop.call_later(seconds, lambda: self._crowd.stopped or act())

    def _note_error(self, cause: str) -> None:
        self._crowd.errors[cause] += 1
