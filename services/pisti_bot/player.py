"""Answering tables' computer turns and timeout events."""

import asyncio
import math
import time

from pisti_bot.thinker import Thinker
from pisti_bot.unattended import UnattendedTurns
from pisti_protocol.internal import to_table
from pisti_protocol.internal.to_bot import ComputerTurn, ComputerTurns
from pisti_protocol.internal.to_table import BotPlay, BotPlays
from pisti_rules import Move, is_claim
from pisti_runtime.batches import BEAT_SECONDS
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks

_CLAIM_BEAT_SECONDS = 0.25
# Every usual pause is a whole number of these, so computers in a row keep their rhythm.
_BEAT_SECONDS = 2 * BEAT_SECONDS
_PLAYS_PER_MESSAGE = 500


class ComputerPlayer:
    def __init__(self, bus: Bus, tasks: Tasks, thinker: Thinker) -> None:
        self._bus = bus
        self._tasks = tasks
        self._thinker = thinker
        self._taken: set[tuple[str, int, int]] = set()
        """Turns until they are played. Repeats come when the site is slow, and must not slow it."""
        self._due: dict[tuple[float, str], list[BotPlay]] = {}
        """By their time, and the table worker to answer."""
        self.unattended = UnattendedTurns(tasks, self._answer_unattended)

    async def take_turns(self, asked: ComputerTurns) -> None:
        live = []
        for turn in asked.turns:
            if turn.unattended:
                self.unattended.add(turn)
                continue
            self.unattended.drop(turn.table)
            if (name := _name_of(turn)) not in self._taken:
                self._taken.add(name)
                live.append(turn)
        if live:
            await self._answer(live)

    async def _answer_unattended(self, turn: ComputerTurn) -> None:
        await self._answer([turn])

    async def _answer(self, turns: list[ComputerTurn]) -> None:
        """Returns once they are decided, without waiting for their pauses."""
        asked = time.monotonic()
        moves = await self._thinker.choose(turns)
        thought, now = time.monotonic() - asked, time.time()
        for turn, move in zip(turns, moves, strict=True):
            if not move:
                self._taken.discard(_name_of(turn))
                continue
            view, delay = turn.view, turn.delay_ms / 1000
            due = on_the_beat(now + wait_after(thought, delay, move), delay)
            if (due, turn.worker) not in self._due:
                self._tasks.spawn(self._send(due, turn.worker, due - now))
            play = BotPlay(table=turn.table, deal=turn.deal, ply=view.ply, seat=view.seat, move=move)
            self._due.setdefault((due, turn.worker), []).append(play)

    async def _send(self, due: float, worker: str, wait: float) -> None:
        await asyncio.sleep(wait)
        plays = self._due.pop((due, worker))
        self._taken -= {(play.deal, play.ply, play.seat) for play in plays}
        for first in range(0, len(plays), _PLAYS_PER_MESSAGE):
            message = BotPlays(plays=plays[first : first + _PLAYS_PER_MESSAGE])
            await self._bus.publish(to_table.BOT_PLAY.to(worker), message)


def _name_of(turn: ComputerTurn) -> tuple[str, int, int]:
    return turn.deal, turn.view.ply, turn.view.seat


def wait_after(thought: float, delay: float, move: Move) -> float:
    """In seconds. A claim keeps to a beat, so that its time cannot tell a lie from a true pişti."""
    due = max(thought, delay)
    if is_claim(move):
        due = _CLAIM_BEAT_SECONDS * math.ceil(due / _CLAIM_BEAT_SECONDS)
    return due - thought


def on_the_beat(due: float, delay: float) -> float:
    """A pause ends on the nearest beat of the wall clock, so that many tables' moves share every step."""
    return round(due / _BEAT_SECONDS) * _BEAT_SECONDS if delay > _BEAT_SECONDS else due
