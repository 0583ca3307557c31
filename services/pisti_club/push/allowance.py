"""How often a player's phone may be made to ring. Each copy of the club counts for itself."""

from typing import NamedTuple

from cachetools import LRUCache

from pisti_club.clock import HOUR
from pisti_club.push.notices import Notice

FROM_ONE, FROM_ALL_PLAYERS = 6, 30
"""In an hour."""
_REMEMBERED = 50_000


class _Ring(NamedTuple):
    at: int
    source: str
    by_player: bool


class Allowance:
    def __init__(self) -> None:
        self._rings: LRUCache[str, list[_Ring]] = LRUCache(_REMEMBERED)

    def take(self, player: str, notice: Notice, now: int) -> bool:
        """What no player sent is counted by its address alone, so players cannot crowd a reminder out."""
        new = _Ring(now, notice.sender or notice.url, bool(notice.sender))
        recent = [ring for ring in self._rings.get(player, ()) if 0 <= now - ring.at < HOUR]
        if sum(ring.source == new.source for ring in recent) >= FROM_ONE:
            return False
        if new.by_player and sum(ring.by_player for ring in recent) >= FROM_ALL_PLAYERS:
            return False
        self._rings[player] = [*recent, new]
        return True
