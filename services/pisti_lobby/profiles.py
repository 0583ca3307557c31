"""What is kept about each player who has finished a deal: a name, totals and the ids of recent games."""

from typing import NamedTuple, get_args

from pisti_lobby.settings import LobbySettings
from pisti_protocol.advice import Level
from pisti_protocol.http import Opposition, PastGame, Totals
from pisti_protocol.news import Participant
from pisti_protocol.views import Player
from pisti_runtime.store import Script, Store, lua

_COUNT, _NAME = (Script.of(lua("pisti_lobby", name)) for name in ("count", "name"))
_READ = Script.of("""
return { redis.call('HGETALL', prefix .. ':profile'), redis.call('ZRANGE', prefix .. ':games', 0, 49, 'REV') }
""")
_RENAME = Script.of("""
if redis.call('HEXISTS', prefix .. ':profile', 'name') == 1 then
  redis.call('HSET', prefix .. ':profile', 'name', ARGV[1])
end
""")
_FORGET = Script.of("""
redis.call('DEL', prefix .. ':profile', prefix .. ':games')
redis.call('HSET', prefix .. ':profile', 'format', 1, 'forgotten', now)
redis.call('PEXPIRE', prefix .. ':profile', ARGV[1])
""")
_OPPOSITIONS: tuple[Opposition, ...] = (*get_args(Level), "people")
_DAY_MS = 86_400_000


class Profile(NamedTuple):
    name: str | None
    forgotten: int
    """When the player last deleted their history; 0 if never."""
    totals: list[Totals]
    games: list[str]


class Profiles:
    def __init__(self, store: Store, settings: LobbySettings) -> None:
        self._store = store
        # The list of games is also what stops a repeated report from counting twice.
        self._keep_ms = settings.keep_ms + _DAY_MS

    async def read(self, player: str) -> Profile:
        flat, games = await self._store.run(_READ, _prefix(player))
        fields = {name.decode(): value.decode() for name, value in zip(flat[::2], flat[1::2], strict=True)}
        totals = [
            Totals(
                opposition=o, **{count: int(fields[f"{count}:{o}"]) for count in ("games", "wins", "pistis")}
            )
            for o in _OPPOSITIONS
            if f"games:{o}" in fields
        ]
        return Profile(
            fields.get("name"), int(fields.get("forgotten", 0)), totals, [g.decode() for g in games]
        )

    async def note_name(self, who: Participant, name: str) -> None:
        await self._store.run(_NAME, _prefix(who.player), name, who.since, self._keep_ms)

    async def count(self, who: Participant, game: PastGame) -> None:
        figures = (game.opposition, int(game.outcome == "won"), game.pistis)
        await self._store.run(
            _COUNT, _prefix(who.player), game.id, game.at, who.since, *figures, self._keep_ms
        )

    async def rename(self, player: Player) -> None:
        await self._store.run(_RENAME, _prefix(player.id), player.name)

    async def forget(self, player: str) -> None:
        await self._store.run(_FORGET, _prefix(player), self._keep_ms)


def _prefix(player: str) -> str:
    return f"lobby:player:{{{player}}}"
