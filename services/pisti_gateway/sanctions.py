"""Enforcing the operator's mutes and bans."""

import math
import time

from pisti_gateway.health import Health
from pisti_gateway.visitors import Visitors, turn_away
from pisti_protocol import subjects
from pisti_protocol.commands import Nothing, SanctionKind
from pisti_protocol.errors import Refusal
from pisti_runtime.bus import Bus


class Sanctions:
    def __init__(self, bus: Bus, visitors: Visitors, health: Health) -> None:
        self._bus = bus
        self._visitors = visitors
        self._health = health
        self._until: dict[tuple[SanctionKind, str], float] = {}

    async def refresh(self) -> None:
        """While the lobby is down, the last list stays in force."""
        active = (await self._bus.call(subjects.SANCTIONS, Nothing(), seconds=2)).active
        self._health.heard("lobby")
        until = {(sanction.kind, sanction.target): time.monotonic() + sanction.seconds for sanction in active}
        any_new = bool(until.keys() - self._until.keys())
        self._until = until
        for visitor in self._visitors if any_new else ():
            try:
                self.check_ban(visitor.player.id, visitor.address)
            except Refusal as refusal:
                turn_away(visitor.wire, refusal)

    def check_ban(self, *targets: str) -> None:
        if minutes := self._minutes_left("ban", targets):
            raise Refusal("banned", f"the operator has banned you for another {minutes} min")

    def check_mute(self, *targets: str) -> None:
        if minutes := self._minutes_left("mute", targets):
            raise Refusal("muted", f"the operator has muted you for another {minutes} min")

    def _minutes_left(self, kind: SanctionKind, targets: tuple[str, ...]) -> int:
        now = time.monotonic()
        until = max(self._until.get((kind, target), 0) for target in targets)
        return max(0, math.ceil((until - now) / 60))
