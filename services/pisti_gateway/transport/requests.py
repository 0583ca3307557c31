"""A socket's actions and requests for a seat, sent so that a repeat cannot take effect twice."""

import time
from functools import lru_cache

from pisti_gateway.transport.channels import Channels
from pisti_gateway.visitors import Visitor
from pisti_protocol.base import new_id
from pisti_protocol.errors import Refusal
from pisti_protocol.from_browser import SeatRequest, TableAction
from pisti_protocol.internal import to_lobby, to_table
from pisti_protocol.internal.calls import Nothing
from pisti_runtime.bus import Bus
from pisti_runtime.replies import RESEND_SECONDS

_SAME_REQUEST_SECONDS = 60
_SEAT_SECONDS = 8
_act_at = lru_cache(to_table.ACT.to)


async def act(bus: Bus, channels: Channels, visitor: Visitor, action: TableAction) -> None:
    """First to the worker with the table in its cache, then to any."""
    async with visitor.acting:
        visitor.actions += 1
        stamp = to_table.Stamp(socket=visitor.id, number=visitor.actions)
        command = to_table.Act(player=visitor.player.id, stamp=stamp, action=action)
        channel = channels.by_table.get(action.table)
        cached = _act_at(channel.worker if channel else to_table.ANY)
        try:
            await bus.call(cached, command, seconds=RESEND_SECONDS, resend=False)
        except Refusal as refusal:
            if refusal.code != "unavailable":
                raise
            await bus.call(_act_at(to_table.ANY), command)


async def find_seat(bus: Bus, visitor: Visitor, request: SeatRequest) -> None:
    async with visitor.seeking:
        ask = visitor.unsettled_seat
        # Asking again after no answer is the same request, or both could be granted.
        if not ask or ask.request != request or time.monotonic() - visitor.sought_at > _SAME_REQUEST_SECONDS:
            asked = (await bus.call(to_lobby.NUMBER, Nothing(), seconds=_SEAT_SECONDS)).number
            visitor.sought_at = time.monotonic()
            account = visitor.credential.identity.account
            ask = to_lobby.FindSeat(
                player=visitor.player, account=account, ticket=new_id(), asked=asked, request=request
            )
        visitor.unsettled_seat = None
        try:
            visitor.send(await bus.call(to_lobby.FIND_SEAT, ask, seconds=_SEAT_SECONDS))
        except Refusal as refusal:
            visitor.unsettled_seat = ask if refusal.code == "unavailable" else None
            raise
