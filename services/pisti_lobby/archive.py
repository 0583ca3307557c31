"""Finished deals and games, and their reviews, within an age and a memory budget."""

from typing import TypeVar

from pisti_lobby.settings import LobbySettings
from pisti_protocol.base import Message
from pisti_runtime.store import Script, Store, lua

Item = TypeVar("Item", bound=Message)
_PREFIX = "lobby:{archive}"
_PUT = Script.of(lua("pisti_lobby", "archive"), "put(unpack(ARGV, 3))")
_GET = Script.of(lua("pisti_lobby", "archive"), "return get(unpack(ARGV, 3))")


class Archive:
    def __init__(self, store: Store, settings: LobbySettings) -> None:
        self._store = store
        self._limits = (settings.keep_ms, round(settings.keep_megabytes * 2**20))

    async def put(self, name: str, at: int, item: Message) -> None:
        await self._store.run(_PUT, _PREFIX, *self._limits, name, at, item.to_bytes())

    async def get(self, kind: type[Item], *names: str) -> list[Item]:
        """Those of the items that are still kept."""
        texts = await self._store.run(_GET, _PREFIX, *self._limits, *names)
        return [kind.model_validate_json(text) for text in texts if text]

    async def trim(self) -> None:
        await self._store.run(_GET, _PREFIX, *self._limits)
