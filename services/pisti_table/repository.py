"""Tables in Redis. `lua/keys.lua` describes the keys."""

import asyncio
import time
from collections.abc import Awaitable
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import orjson
from pydantic import TypeAdapter

from pisti_protocol.base import new_id
from pisti_protocol.commands import PARTITIONS, Pulse, partition_of
from pisti_protocol.errors import Refusal
from pisti_runtime.store import Script, Store, lua
from pisti_table.change import Drawn
from pisti_table.presence import Attendance
from pisti_table.state import FORMAT, Progress, Table, Versioned

_KEYS = lua("pisti_table", "keys")
_LOAD, _SWEEP, _PULSE = (Script.of(_KEYS, lua("pisti_table", name)) for name in ("load", "sweep", "pulse"))
_COMMIT, _CLOSE = (
    Script.of(_KEYS, lua("pisti_table", "write"), lua("pisti_table", name)) for name in ("commit", "close")
)
_TABLE, _PROGRESS = TypeAdapter(Table), TypeAdapter(Progress)
ANY_TOKEN = "*"


class CorruptTableError(Exception):
    pass


class Letter(NamedTuple):
    """News in an outbox. A newer letter of the same name replaces it."""

    name: str
    """Starts with the table's id."""
    body: bytes


@dataclass(slots=True)
class Loaded:
    table: Table | None
    token: str
    """Empty if no table of this id exists or recently did."""
    attendance: Attendance | None
    """None if the table came from the cache."""
    drawn: Drawn | None = None


class Sweep(NamedTuple):
    tables: int
    unsent: int
    deadlines: dict[str, int]
    letters: list[Letter]


class Repository:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._clock_offset = 0.0
        self._tokens = map(f"{new_id()}.{{}}".format, count())

    def now(self) -> int:
        """Redis's clock, as of its last reply plus the time since."""
        return int(time.monotonic() * 1000 + self._clock_offset)

    def new_token(self) -> str:
        return next(self._tokens)

    def _set_clock(self, redis_now: int) -> None:
        self._clock_offset = redis_now - time.monotonic() * 1000

    async def load(self, table_id: str) -> Loaded:
        now, flat, present, silent, mended, lost = await self._store.run(
            _LOAD, _prefix_of(table_id), table_id
        )
        self._set_clock(now)
        try:
            fields = {name.decode(): value for name, value in zip(flat[::2], flat[1::2], strict=True)}
            cut = {name[4:]: int(value) for name, value in fields.items() if name.startswith("cut:")}
            table = _parse(fields, table_id) if fields and "closed" not in fields else None
            token = fields["token"].decode() if fields else ""
        except (ValueError, LookupError) as error:
            raise CorruptTableError(type(error).__name__) from None
        return Loaded(
            table,
            token,
            Attendance(frozenset(present.decode().split(",")), silent, int(mended), int(lost), cut),
        )

    def commit(
        self,
        table: Table,
        token: str,
        new_token: str,
        deadline: int | None,
        letters: list[Letter],
        prepared: int | None,
        *,
        whole: bool,
    ) -> Awaitable[object]:
        """Store the table, or only its `Progress`. The outcome is false if `token` is out of date."""
        if table.game and not whole:
            state, progress = b"", orjson.dumps((table.game.plays, table.wait_since, table.ask_computer_at))
        else:
            state, progress = _TABLE.dump_json(table), b""
        fields = (state, progress, table.version, "inf" if deadline is None else deadline, prepared or "")
        return self._store.run(
            _COMMIT, _prefix_of(table.id), table.id, token, new_token, *fields, *_flat(letters)
        )

    def close(self, table_id: str, token: str, letters: list[Letter]) -> Awaitable[object]:
        return self._store.run(
            _CLOSE, _prefix_of(table_id), table_id, token, self.new_token(), *_flat(letters)
        )

    async def sweep(self, horizon_ms: int, delivered: list[Letter]) -> list[Sweep]:
        """What each reachable partition has to do, once it is rid of the `delivered` letters."""
        by_partition: list[list[Letter]] = [[] for _ in range(PARTITIONS)]
        for letter in delivered:
            by_partition[partition_of(letter.name)].append(letter)
        runs = (
            self._store.run(_SWEEP, _prefix(partition), horizon_ms, *_flat(letters))
            for partition, letters in enumerate(by_partition)
        )
        sweeps = []
        for reply in await asyncio.gather(*runs, return_exceptions=True):
            if not isinstance(reply, BaseException):
                now, tables, unsent, due, letters = reply
                self._set_clock(now)
                deadlines = {table.decode(): int(at) for table, at in zip(due[::2], due[1::2], strict=True)}
                sweeps.append(Sweep(tables, unsent, deadlines, [Letter(n.decode(), b) for n, b in letters]))
        return sweeps

    async def pulse(self, pulse: Pulse) -> dict[str, int]:
        runs = (
            self._store.run(_PULSE, _prefix(partition), pulse.gateway, pulse.number, orjson.dumps(tables))
            for partition, tables in pulse.partitions.items()
        )
        return {
            table: version
            for reply in await asyncio.gather(*runs)
            for table, version in orjson.loads(reply).items()
        }


def _flat(letters: list[Letter]) -> list[str | bytes]:
    return [part for letter in letters for part in (letter.name, letter.body)]


def _prefix(partition: int) -> str:
    return f"table:{{{partition}}}"


def _prefix_of(table_id: str) -> str:
    return _prefix(partition_of(table_id))


def _parse(fields: dict[str, bytes], table_id: str) -> Table:
    state = fields["state"]
    if Versioned.model_validate_json(state).format > FORMAT:
        raise Refusal("unavailable", "this table was written by a newer release")
    table = _TABLE.validate_json(state)
    if progress := fields["progress"]:
        _PROGRESS.validate_json(progress).advance(table)
        table.version = int(fields["version"])
    seats = table.game.deal.rules.seats if table.game else table.options.seats
    sound = table.id == table_id and len(table.chairs) == seats and table.host in dict(table.seated())
    if not sound or (table.in_game and not table.game):
        raise ValueError("the table contradicts itself")
    return table
