"""The lobby's copy of which tables exist and who sits at them. The tables themselves are the truth."""

from dataclasses import dataclass

import orjson

from pisti_protocol.base import new_key
from pisti_protocol.errors import Refusal
from pisti_protocol.http import Admission
from pisti_protocol.internal.calls import Number
from pisti_protocol.internal.to_lobby import Occupancy, TableList, TableSummary
from pisti_protocol.options import Options
from pisti_protocol.text import clean_code
from pisti_protocol.to_browser import LobbyPage
from pisti_protocol.views import ChairView, Listing
from pisti_runtime.store import Script, Store, lua

PREFIX = "lobby:{directory}"
KEYS = lua("pisti_lobby", "keys")
_RECORD, _PAGE, _PICK, _NUMBER = (
    Script.of(KEYS, lua("pisti_lobby", "quick"), lua("pisti_lobby", name), when_full=True)
    for name in ("record", "page", "pick", "number")
)
_SEATS = Script.of(KEYS, "return redis.call('HGETALL', seats_key(ARGV[1]))")
_NAMING = Script.of(KEYS, "return redis.call('SMEMBERS', named_key(ARGV[1]))")
_OFFERED_AND_SEALED = Script.of(
    KEYS,
    """
local stored = redis.call('HGET', tables, ARGV[1])
return { redis.call('ZSCORE', offers, ARGV[1]) and 1 or 0, stored and cjson.decode(stored).sealed and 1 or 0 }
""",
)
_BY_CODE = Script.of(KEYS, "return redis.call('HGET', tables, redis.call('HGET', codes, ARGV[1]) or '')")
_SUMMARIES = Script.of(KEYS, "return redis.call('HMGET', tables, unpack(ARGV))")
SCAN = Script.of(KEYS, "return redis.call('HSCAN', tables, ARGV[1], 'COUNT', 100)")

# Lua unpacks only so many.
_IDS_AT_ONCE = 1000
_EMPTY_CHAIRS = [ChairView(kind="human")] * 4
_STANDARD = Options()


@dataclass(kw_only=True)
class Party:
    """People for whom "Play now" seeks one table."""

    tickets: list[str]
    players: list[str]
    apart: list[str]
    """Players whom none of them may be seated with."""
    avoid: list[str]
    """Tables that they are leaving, or that have refused them."""
    moved_from: str | None = None
    merging: bool = False
    """They would rather stay where they are than open a table."""


class Directory:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def record(
        self, table: str, summary: TableSummary | None, closed_at: int
    ) -> tuple[list[str], list[str]]:
        """Returns the players whose seats changed, and those who have two. An old summary changes nothing."""
        text = summary.to_bytes() if summary else b""
        changed, seated_twice = await self._store.run(_RECORD, PREFIX, table, text, closed_at)
        return [player.decode() for player in changed], [player.decode() for player in seated_twice]

    async def page(self, wanted: int) -> LobbyPage:
        page, pages, listed, offers = await self._store.run(_PAGE, PREFIX, wanted, new_key())
        tables = []
        for number, text in listed:
            summary = TableSummary.model_validate_json(text)
            tables.append(
                Listing(
                    id=summary.table,
                    number=int(number),
                    phase=summary.phase,
                    options=summary.options,
                    chairs=summary.chairs,
                )
            )
        tables += [
            Listing(
                id=table.decode(), number=int(number), phase="empty", options=_STANDARD, chairs=_EMPTY_CHAIRS
            )
            for table, number in zip(offers[::2], offers[1::2], strict=True)
        ]
        return LobbyPage(page=page, pages=pages, tables=tables)

    async def seats(self, player: str) -> list[tuple[str, Occupancy]]:
        """The player's tables, the one sat at last first. More than one is a fault for the caller to mend."""
        flat = await self._store.run(_SEATS, PREFIX, player)
        seats = [
            (t.decode(), Occupancy.model_validate_json(s)) for t, s in zip(flat[::2], flat[1::2], strict=True)
        ]
        return sorted(seats, key=lambda seat: (seat[1].asked, -seat[1].since, seat[0]), reverse=True)

    async def next_number(self) -> Number:
        return Number(number=await self._store.run(_NUMBER, PREFIX))

    async def tables_naming(self, player: str) -> list[str]:
        return [table.decode() for table in await self._store.run(_NAMING, PREFIX, player)]

    async def offered_and_sealed(self, table: str) -> tuple[bool, bool]:
        offered, sealed = await self._store.run(_OFFERED_AND_SEALED, PREFIX, table)
        return bool(offered), bool(sealed)

    async def pick(self, party: Party) -> tuple[str, bool] | None:
        """A table for "Play now", and whether it has yet to be opened."""
        picked = await self._store.run(_PICK, PREFIX, orjson.dumps(party), new_key())
        return (picked[0].decode(), bool(picked[1])) if picked else None

    async def admission(self, typed_code: str) -> Admission:
        text = await self._store.run(_BY_CODE, PREFIX, clean_code(typed_code))
        summary = TableSummary.model_validate_json(text) if text else None
        if not summary or not summary.invite:
            raise Refusal("wrong_code", "no open table has that code")
        return Admission(table=summary.table, key=summary.invite.key)

    async def summaries(self, tables: list[str]) -> TableList:
        """Of those that are open."""
        found = []
        for first in range(0, len(tables), _IDS_AT_ONCE):
            found += await self._store.run(_SUMMARIES, PREFIX, *tables[first : first + _IDS_AT_ONCE])
        return TableList(tables=[TableSummary.model_validate_json(text) for text in found if text])

    async def scan(self, cursor: int) -> TableList:
        following, flat = await self._store.run(SCAN, PREFIX, cursor)
        return TableList(
            tables=[TableSummary.model_validate_json(t) for t in flat[1::2]], cursor=int(following)
        )
