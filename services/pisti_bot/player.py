"""Answering a table's computer turns and timeout events."""

import asyncio
import math
import time
from functools import partial

from pisti_bot.thinker import Thinker
from pisti_bot.unattended import UnattendedTurns
from pisti_protocol.internal import to_table
from pisti_protocol.internal.to_bot import ComputerTurn
from pisti_protocol.internal.to_table import BotPlay
from pisti_rules import Move, is_claim
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks

_CLAIM_BEAT_SECONDS = 0.25


class ComputerPlayer:
    def __init__(self, bus: Bus, tasks: Tasks, thinker: Thinker) -> None:
        self._bus = bus
        self._tasks = tasks
        self._thinker = thinker
        self.unattended = UnattendedTurns(tasks, self._answer_unattended)

    async def take_turn(self, turn: ComputerTurn) -> None:
        if turn.unattended:
            self.unattended.add(turn)
        else:
            self.unattended.drop(turn.table)
            self._tasks.spawn_once((turn.deal, turn.view.ply, turn.view.seat), partial(self._answer, turn))

    async def _answer(self, turn: ComputerTurn) -> None:
        asked = time.monotonic()
        await self._play(turn, await self._thinker.choose(turn), asked)

    async def _answer_unattended(self, turn: ComputerTurn) -> None:
        """The next table need not wait for this one's delay."""
        asked = time.monotonic()
        self._tasks.spawn(self._play(turn, await self._thinker.choose(turn), asked))

    async def _play(self, turn: ComputerTurn, move: Move, asked: float) -> None:
        await asyncio.sleep(wait_after(time.monotonic() - asked, turn.delay_ms / 1000, move))
        play = BotPlay(table=turn.table, deal=turn.deal, ply=turn.view.ply, seat=turn.view.seat, move=move)
        await self._bus.publish(to_table.BOT_PLAY.to(turn.worker), play)


def wait_after(thought: float, delay: float, move: Move) -> float:
    """In seconds. A claim keeps to a beat, so that its time cannot tell a lie from a true pişti."""
    due = max(thought, delay)
    if is_claim(move):
        due = _CLAIM_BEAT_SECONDS * math.ceil(due / _CLAIM_BEAT_SECONDS)
    return due - thought
