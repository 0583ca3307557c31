"""A scripted player in a tournament, who sends what the page would."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable

from pisti_cli.load.socket import LOST, Received, Socket, connect_player, forget
from pisti_protocol.base import Message
from pisti_protocol.from_browser import Play, Sit, Watch, WatchEvent

_LOST_SECONDS = 5


class Entrant:
    def __init__(self, errors: Counter[str], on_step: Callable[[str, int], None]) -> None:
        """`on_step` hears each step once, with its round: `told`, `dealt`, and the tournament's phases."""
        self._errors, self._on_step = errors, on_step
        self._steps: set[tuple[str, int]] = set()
        self._socket: Socket | None = None
        self._round = self._playing_round = 0
        self._table: str | None = None
        self._view: Received | None = None
        self._unanswered: Message | None = None
        self._sent = 0.0

    async def join(self, url: str, event: str, tasks: list[asyncio.Task[None]]) -> None:
        self._hall = WatchEvent(event=event)
        self._socket = await connect_player(url, self._receive, tasks)
        self._socket.on_open = self._hall
        await self._socket.account.enter(event)

    def play_round(self, number: int) -> None:
        """Until this is called, they only look at their cards."""
        self._playing_round = number
        self._play()

    def insist(self) -> None:
        if self._unanswered and time.monotonic() > self._sent + _LOST_SECONDS:
            self._errors["unconfirmed"] += 1
            self._ask(self._unanswered)

    async def forget(self) -> None:
        if self._socket:
            await forget(self._socket)

    def _receive(self, message: Received) -> None:
        match message["type"]:
            case "table" if message["table"]["id"] == self._table:
                self._look(message)
            case "event":
                self._step(message["event"]["phase"], message["event"]["round"])
                if seat := message["you"]["seat"]:
                    self._sit(seat)
            case "event_seat":
                self._sit(message)
            # A request that was sent again may be answered again.
            case "seated" if message["table"] == self._table and not self._view:
                self._watch(Watch(table=message["table"]))
            case "closed" if message["table"] == self._table:
                self._errors["closed"] += 1
                self._go_back()
            case "error":
                self._errors[message["code"]] += 1
                if message["code"] in ("no_table", "private_table") and self._table:
                    self._go_back()
            case kind if kind == LOST:
                self._errors[LOST] += 1

    def _sit(self, seat: Received) -> None:
        if seat["round"] > self._round:
            self._round, self._table, self._view = seat["round"], seat["table"], None
            self._step("told", self._round)
            self._ask(Sit(table=seat["table"], chair=seat["chair"]))

    def _look(self, view: Received) -> None:
        self._view = view
        if not isinstance(self._unanswered, Play):
            self._unanswered = None
        if view["you"] and view["you"]["hand"]:
            self._step("dealt", self._round)
        if view["table"]["game"]["result"]:
            self._go_back()
        else:
            self._play()

    def _play(self) -> None:
        if not self._view or self._playing_round < self._round:
            return
        deal, you, last = self._view["table"]["game"]["deal"], self._view["you"], self._unanswered
        if not you or deal["turn"] != you["seat"]:
            self._unanswered = None
        elif not (isinstance(last, Play) and last.ply == len(deal["plays"])):
            card = random.choice(you["hand"])
            self._ask(Play(table=self._table, deal=deal["id"], ply=len(deal["plays"]), card=card))

    def _go_back(self) -> None:
        assert self._socket
        self._table = self._view = self._unanswered = None
        self._socket.on_open = self._hall
        self._socket.send(self._hall)

    def _watch(self, watch: Watch) -> None:
        assert self._socket
        self._socket.on_open = watch
        self._ask(watch)

    def _ask(self, message: Message) -> None:
        assert self._socket
        self._unanswered, self._sent = message, time.monotonic()
        self._socket.send(message)

    def _step(self, step: str, number: int) -> None:
        if (step, number) not in self._steps:
            self._steps.add((step, number))
            self._on_step(step, number)
