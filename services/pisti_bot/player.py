"""Answering a table's computer turns and timeout events."""

import asyncio

from pisti_bot.thinker import Thinker
from pisti_protocol import subjects
from pisti_protocol.commands import BotPlay, ComputerTurn
from pisti_runtime.bus import Bus


class Player:
    def __init__(self, bus: Bus, thinker: Thinker) -> None:
        self._bus = bus
        self._thinker = thinker
        self._deciding: set[tuple[str, int]] = set()

    async def take_turn(self, turn: ComputerTurn) -> None:
        ply = len(turn.view.plays)
        # A table repeats a turn that is slow to be answered, which must not deepen the backlog.
        if (turn.deal, ply) in self._deciding:
            return
        self._deciding.add((turn.deal, ply))
        try:
            card, _ = await asyncio.gather(
                self._thinker.choose(turn.view, turn.level), asyncio.sleep(turn.delay_ms / 1000)
            )
        finally:
            self._deciding.discard((turn.deal, ply))
        play = BotPlay(table=turn.table, deal=turn.deal, ply=ply, card=card)
        await self._bus.publish(subjects.BOT_PLAY.to(turn.worker), play)
