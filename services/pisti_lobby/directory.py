"""The lobby's copy of which tables exist and who sits at them. The tables themselves are the truth."""

from collections.abc import Collection

from pisti_protocol.base import new_key
from pisti_protocol.commands import TableList
from pisti_protocol.errors import Refusal
from pisti_protocol.http import Admission
from pisti_protocol.news import TableChanged, TableClosed, Tenancy
from pisti_protocol.options import Options
from pisti_protocol.text import clean_code
from pisti_protocol.to_browser import LobbyPage
from pisti_protocol.views import ChairView, Listing
from pisti_runtime.store import Script, Store, lua

_PREFIX = "lobby:{directory}"
_KEYS = lua("pisti_lobby", "keys")
_RECORD, _PAGE, _PICK = (Script.of(_KEYS, lua("pisti_lobby", name)) for name in ("record", "page", "pick"))
_SEATS = Script.of(_KEYS, "return redis.call('HGETALL', seats_key(ARGV[1]))")
_OFFERED = Script.of(_KEYS, "return redis.call('ZSCORE', offers, ARGV[1])")
_BY_CODE = Script.of(_KEYS, "return redis.call('HGET', tables, redis.call('HGET', codes, ARGV[1]) or '')")
_SCAN = Script.of(_KEYS, "return redis.call('HSCAN', tables, ARGV[1], 'COUNT', 100)")

_EMPTY_CHAIRS = [ChairView(kind="human")] * 4
_STANDARD = Options()


class Directory:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def record(self, news: TableChanged | TableClosed) -> tuple[list[str], list[str]]:
        """Returns the players whose seats changed, and those who have two. Old news changes nothing."""
        text = news.to_bytes() if isinstance(news, TableChanged) else b""
        changed, seated_twice = await self._store.run(_RECORD, _PREFIX, news.table, text)
        return [player.decode() for player in changed], [player.decode() for player in seated_twice]

    async def page(self, wanted: int) -> LobbyPage:
        page, pages, listed, offers = await self._store.run(_PAGE, _PREFIX, wanted, new_key())
        tables = [
            Listing(
                id=table.decode(), number=int(number), phase="empty", options=_STANDARD, chairs=_EMPTY_CHAIRS
            )
            for table, number in zip(offers[::2], offers[1::2], strict=True)
        ]
        for number, text in listed:
            news = TableChanged.model_validate_json(text)
            tables.append(
                Listing(
                    id=news.table,
                    number=int(number),
                    phase=news.phase,
                    options=news.options,
                    chairs=news.chairs,
                )
            )
        return LobbyPage(page=page, pages=pages, tables=sorted(tables, key=lambda table: table.number))

    async def seats(self, player: str) -> list[tuple[str, Tenancy]]:
        """The player's tables, the one sat at last first. More than one is a fault for the caller to mend."""
        flat = await self._store.run(_SEATS, _PREFIX, player)
        seats = [
            (t.decode(), Tenancy.model_validate_json(s)) for t, s in zip(flat[::2], flat[1::2], strict=True)
        ]
        return sorted(seats, key=lambda seat: (seat[1].since, -seat[1].granted, seat[0]), reverse=True)

    async def is_offered(self, table: str) -> bool:
        return await self._store.run(_OFFERED, _PREFIX, table) is not None

    async def pick(self, ticket: str, refused: Collection[str]) -> tuple[str, bool]:
        """A table for "Play now", and whether it has yet to be opened."""
        picked = await self._store.run(_PICK, _PREFIX, ticket, new_key(), *refused)
        if not picked:
            raise Refusal("unavailable", "every table was taken in the meantime")
        return picked[0].decode(), bool(picked[1])

    async def admission(self, typed_code: str) -> Admission:
        text = await self._store.run(_BY_CODE, _PREFIX, clean_code(typed_code))
        news = TableChanged.model_validate_json(text) if text else None
        if not news or not news.invite:
            raise Refusal("wrong_code", "no open table has that code")
        return Admission(table=news.table, key=news.invite.key)

    async def scan(self, cursor: int) -> TableList:
        following, flat = await self._store.run(_SCAN, _PREFIX, cursor)
        return TableList(
            tables=[TableChanged.model_validate_json(t) for t in flat[1::2]], cursor=int(following)
        )
