"""Who is here for a tournament's round. Nobody is called absent for a reload, or for a gateway's restart."""

import asyncio
import time

from pisti_gateway.visitors import RETURN_SECONDS, Visitors
from pisti_protocol.internal.calls import AboutPlayers
from pisti_protocol.internal.to_gateway import OWN_ROLL, Headcount, Roll
from pisti_runtime.bus import Bus

_SILENCE_SECONDS = 3


class RollCall:
    def __init__(self, gateway: str, bus: Bus, visitors: Visitors) -> None:
        self._gateway = gateway
        self._bus = bus
        self._visitors = visitors
        self._heard: dict[str, float] = {}
        """When each gateway last spoke. This one is among them, so its own start or outage shows too."""
        self._came = time.monotonic()

    async def hear(self, count: Headcount) -> None:
        gateway, now = count.gateway, time.monotonic()
        if gateway not in self._heard or self._heard[gateway] < now - _SILENCE_SECONDS:
            self._came = now
            self._forget_the_gone(now)
        self._heard[gateway] = now

    async def own(self, about: AboutPlayers) -> Roll:
        return Roll(here=[player for player in about.players if self._visitors.has_or_just_had(player)])

    async def of_all(self, about: AboutPlayers) -> Roll:
        now = time.monotonic()
        self._forget_the_gone(now)
        live = [gateway for gateway, heard in self._heard.items() if heard >= now - _SILENCE_SECONDS]
        steady = self._gateway in live and len(live) == len(self._heard) and self._came < now - RETURN_SECONDS
        others = [
            self._bus.call(OWN_ROLL.to(gateway), about, seconds=1, resend=False)
            for gateway in live
            if gateway != self._gateway
        ]
        answers = await asyncio.gather(self.own(about), *others, return_exceptions=True)
        rolls = [answer for answer in answers if isinstance(answer, Roll)]
        here = {player for roll in rolls for player in roll.here}
        return Roll(here=list(here), sure=steady and len(rolls) == len(answers))

    def _forget_the_gone(self, now: float) -> None:
        oldest = now - _SILENCE_SECONDS - RETURN_SECONDS
        self._heard = {gateway: heard for gateway, heard in self._heard.items() if heard >= oldest}
