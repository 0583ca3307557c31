import asyncio

import pisti_ai
from pisti_bot.player import Player
from pisti_bot.thinker import Thinker
from pisti_protocol import subjects
from pisti_protocol.commands import Advised, Nothing, Position
from pisti_runtime.service import Service, run_service
from pisti_runtime.settings import ServiceSettings


async def wire(service: Service, _: ServiceSettings) -> None:
    await asyncio.to_thread(pisti_ai.warm_up)
    bus, thinker = service.bus, Thinker()
    player = Player(bus, service.tasks, thinker)

    async def advise(position: Position) -> Advised:
        return Advised(cards=await thinker.advise(position.view))

    async def pong(ping: Nothing) -> Nothing:
        return ping

    await bus.serve(subjects.COMPUTER_TURN, player.take_turn)
    await bus.serve(subjects.TIMEOUT, player.take_turn)
    await bus.answer(subjects.ADVISE, advise)
    await bus.answer(subjects.REVIEW_PLAYS, lambda ask: thinker.review(ask.record, ask.seat))
    await bus.answer(subjects.BOT_PING, pong)


run_service("bot", ServiceSettings, wire)
