"""A group's tournaments, played to their end without a browser."""

import asyncio
import random

from pisti_client import Client
from pisti_protocol import from_browser as asked
from pisti_protocol.events import EventOrder, EventPlan, EventSeat
from tests.sites import eventually


async def hold_evening(keeper: Client, group: str, people: list[Client]) -> str:
    event = await keeper.account.organise(EventPlan(name="Cuma gecesi", rounds=1, deals=1, group=group))
    await play_evening(keeper, event, people)
    return event


async def play_evening(keeper: Client, event: str, people: list[Client]) -> None:
    """It must have one round of one deal."""

    async def play(player: Client) -> None:
        seat = await player.expect(EventSeat, lambda seat: seat.event == event)
        await player.take_seat(asked.Sit(table=seat.table, chair=seat.chair, leave_game=True))
        await player.play_deal(lambda view: random.choice(view.hand))

    async def finished() -> bool:
        return (await keeper.account.event(event)).event.phase == "finished"

    for player in people:
        await player.account.enter(event)
    await keeper.account.order(event, EventOrder(kind="start"))
    await asyncio.gather(*map(play, people))
    await eventually(finished)
