import asyncio

from prometheus_client import Gauge

import pisti_ai
from pisti_bot.player import ComputerPlayer
from pisti_bot.thinker import Thinker
from pisti_protocol.internal import to_bot
from pisti_protocol.internal.calls import Nothing
from pisti_runtime.service import Service, run_service
from pisti_runtime.settings import ServiceSettings

BACKLOG = Gauge("pisti_bot_backlog", "Live turns that this worker has yet to decide")
UNATTENDED = Gauge("pisti_bot_unattended", "Tables with no person present that wait for this worker")


async def wire(service: Service, _: ServiceSettings) -> None:
    await asyncio.to_thread(pisti_ai.warm_up)
    bus, thinker = service.bus, Thinker()
    player = ComputerPlayer(bus, service.tasks, thinker)
    BACKLOG.set_function(lambda: thinker.backlog)
    UNATTENDED.set_function(lambda: len(player.unattended))
    service.on_drain.callback(thinker.refuse_waiting)

    async def pong(ping: Nothing) -> Nothing:
        return ping

    await bus.serve(to_bot.TURN, player.take_turns)
    await bus.serve(to_bot.TIMEOUT, player.take_turns)
    await bus.answer(to_bot.ADVISE, thinker.advise)
    await bus.answer(to_bot.JUDGE, thinker.judge)
    await bus.answer(to_bot.TRY_DECK, thinker.try_deck)
    await bus.answer(to_bot.PING, pong)


run_service("bot", ServiceSettings, wire)
