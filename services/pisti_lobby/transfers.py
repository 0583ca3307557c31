"""One-time codes that carry an identity to another device."""

from pisti_protocol.errors import Refusal
from pisti_protocol.http import TransferCode
from pisti_protocol.text import clean_code, new_code
from pisti_protocol.views import Player
from pisti_runtime.store import Script, Store

_MINUTES = 10
_CODE_LENGTH = 12
_PREFIX = "lobby:{transfers}"
# A player has one code at a time; an empty one only withdraws the last.
_ISSUE = Script.of("""
local player, code, identity, seconds = unpack(ARGV)
redis.call('DEL', prefix .. ':code:' .. (redis.call('GETDEL', prefix .. ':of:' .. player) or ''))
if code ~= '' then
  redis.call('SET', prefix .. ':of:' .. player, code, 'EX', seconds)
  redis.call('SET', prefix .. ':code:' .. code, identity, 'EX', seconds)
end
""")
_REDEEM = Script.of("return redis.call('GETDEL', prefix .. ':code:' .. ARGV[1])")


class Transfers:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def issue(self, player: Player) -> TransferCode:
        code = new_code(_CODE_LENGTH)
        await self._store.run(_ISSUE, _PREFIX, player.id, code, player.to_bytes(), _MINUTES * 60)
        return TransferCode(code=code, minutes=_MINUTES)

    async def withdraw(self, player: str) -> None:
        await self._store.run(_ISSUE, _PREFIX, player, "")

    async def redeem(self, typed_code: str) -> Player:
        identity = await self._store.run(_REDEEM, _PREFIX, clean_code(typed_code))
        if not identity:
            raise Refusal("wrong_code", "that code is wrong, used or too old")
        return Player.model_validate_json(identity)
