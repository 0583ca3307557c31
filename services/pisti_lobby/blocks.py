"""Who has blocked whom. The club knows; while it is down, people are seated without knowing."""

import asyncio
from contextlib import suppress

from pisti_protocol.errors import Refusal
from pisti_protocol.internal.calls import AboutPlayers
from pisti_protocol.internal.to_club import APART, Apart
from pisti_runtime.batches import Batches
from pisti_runtime.bus import Bus
from pisti_runtime.tasks import Tasks

_ANSWER_SECONDS = 1.5
_Question = tuple[list[str], asyncio.Future[Apart]]


class Blocks:
    def __init__(self, bus: Bus, tasks: Tasks) -> None:
        self._bus = bus
        self._tasks = tasks
        self._questions = Batches[_Question](tasks, self._send)

    def of(self, players: list[str]) -> asyncio.Future[Apart]:
        """The answer may tell of other players too."""
        answer = asyncio.get_running_loop().create_future()
        self._questions.add((players, answer))
        return answer

    async def _send(self, questions: list[_Question]) -> None:
        # The next batch must not wait for a club that hangs.
        self._tasks.spawn(self._ask(questions))

    async def _ask(self, questions: list[_Question]) -> None:
        about = AboutPlayers(players=[player for players, _ in questions for player in players])
        apart = Apart(by_player={})
        with suppress(Refusal):
            apart = await self._bus.call(APART, about, seconds=_ANSWER_SECONDS, resend=False)
        for _, answer in questions:
            answer.set_result(apart)
