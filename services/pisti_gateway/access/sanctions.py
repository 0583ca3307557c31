"""Mutes and bans, as the club last told them."""

import asyncio
import math
import time
from typing import Literal

from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club import Sanction
from pisti_protocol.moderation import Notice, SanctionKind

_FIRST_LIST_SECONDS = 2


class Sanctions:
    def __init__(self) -> None:
        self._until: dict[tuple[SanctionKind, str], tuple[float, str | None]] = {}
        """When each ends, and its reason."""
        self._known = asyncio.Event()
        asyncio.get_running_loop().call_later(_FIRST_LIST_SECONDS, self._known.set)

    async def known(self) -> None:
        """A gateway that has just started waits a moment for its first list."""
        await self._known.wait()

    def replace(self, active: list[Sanction]) -> bool:
        """Whether any of them is new."""
        until = {(each.kind, each.target): (time.monotonic() + each.seconds, each.reason) for each in active}
        any_new = bool(until.keys() - self._until.keys())
        self._until = until
        self._known.set()
        return any_new

    def check_ban(self, player: str, address: str) -> None:
        if notice := self._notice("ban", player, address):
            raise _refusal("banned", notice)

    def check_mute(self, player: str, address: str) -> None:
        if notice := self._notice("mute", player, address):
            raise _refusal("muted", notice)

    def notices(self, player: str, address: str) -> list[Notice]:
        return list(
            filter(None, (self._notice("ban", player, address), self._notice("mute", player, address)))
        )

    def _notice(self, kind: SanctionKind, player: str, address: str) -> Notice | None:
        """While one is on the player, that is the one that they are told of."""
        for target in (player, address):
            until, reason = self._until.get((kind, target), (0, None))
            if (seconds := math.ceil(until - time.monotonic())) > 0:
                return Notice(kind=kind, reason=reason, seconds=seconds, network=target == address)
        return None


def _refusal(code: Literal["banned", "muted"], notice: Notice) -> Refusal:
    who = "your network address is" if notice.network else "you are"
    detail = f"{who} {code} for another {math.ceil((notice.seconds or 0) / 60)} min"
    detail += f": {notice.reason}" if notice.reason else ""
    return Refusal(code, detail, reason=notice.reason, seconds=notice.seconds, network=notice.network)
