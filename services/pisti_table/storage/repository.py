"""The scripts that read and write tables. `lua/keys.lua` describes the keys."""

import asyncio
import string
import time
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from typing import Literal, NamedTuple

import orjson

from pisti_protocol.base import new_id
from pisti_protocol.internal.to_table import PARTITIONS, Pulse, partition_of
from pisti_runtime.store import Part, Script, Store, lua
from pisti_table.domain.presence import Attendance
from pisti_table.domain.state import Table
from pisti_table.storage import codec

Addressee = Literal["lobby", "club"]
ANY_TOKEN = "*"


def _script(*names: str, when_full: bool = True) -> Script:
    """A full Redis gets its memory back as games end. It is new tables that are refused."""
    parts = (lua("pisti_table.storage", name) for name in ("keys", "clock", *names))
    return Script.of(*parts, when_full=when_full)


_LOAD, _SWEEP, _PULSE, _FORMAT_1 = map(_script, ("load", "sweep", "pulse", "format_1"))
_COMMIT, _CLOSE = _script("write", "commit"), _script("write", "close")
# With this many letters waiting in a partition, a game that ends frees nothing.
_PILED_UP = 1000
_COMMIT_IF_ROOM = _script("write", "commit", when_full=False)


class CorruptTableError(Exception):
    pass


class Letter(NamedTuple):
    """It stays in an outbox until it is acknowledged, or replaced by a newer one of the same name."""

    to: Addressee
    name: str
    """Starts with the table's id."""
    body: bytes


@dataclass(slots=True)
class Stored:
    table: Table | None
    token: str
    """Empty if no table of this id exists or recently did."""
    state: bytes = b""
    """The field of that name, as it is in Redis."""
    attendance: Attendance | None = None
    """None if it is as it was at the last write. Any news of it changes the token."""
    upgraded: bool = False
    closed_at: int | None = None


class Sweep(NamedTuple):
    tables: int
    unsent: int
    deadlines: dict[str, int]
    letters: list[Letter]


@dataclass(slots=True)
class _Partition:
    """As of its last reply."""

    prefix: str
    clock_offset: float = 0
    ahead: int = 0
    unsent: int = 0

    def set_clock(self, now: int, ahead: int) -> None:
        self.clock_offset, self.ahead = now - time.monotonic() * 1000, ahead


class Repository:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._partitions = [_Partition(_prefix(number)) for number in range(PARTITIONS)]
        self._by_initial = {digit: self._partitions[partition_of(digit)] for digit in string.hexdigits}
        self._tokens = map(f"{new_id()}.{{}}".format, count())

    def now(self, table_id: str) -> int:
        """The table's time, which `lua/clock.lua` keeps."""
        return int(time.monotonic() * 1000 + self._by_initial[table_id[0]].clock_offset)

    def ahead(self, table_id: str) -> int:
        """How far the table's time is ahead of the date."""
        return self._by_initial[table_id[0]].ahead

    async def upgrade_outboxes(self) -> None:
        await asyncio.gather(*(self._store.run(_FORMAT_1, _prefix(n)) for n in range(PARTITIONS)))

    async def load(self, table_id: str) -> Stored:
        now, ahead, flat, present, silent, mended, lost = await self._store.run(
            _LOAD, self._by_initial[table_id[0]].prefix, table_id
        )
        self._by_initial[table_id[0]].set_clock(now, ahead)
        try:
            fields = {name.decode(): value for name, value in zip(flat[::2], flat[1::2], strict=True)}
            if not fields:
                stored = Stored(None, "")
            elif "closed" in fields:
                stored = Stored(None, fields["token"].decode(), closed_at=int(fields["closed"]))
            else:
                table, upgraded = codec.decode(fields["state"], fields["progress"], int(fields["version"]))
                stored = Stored(table, fields["token"].decode(), fields["state"], upgraded=upgraded)
                if table.id != table_id:
                    raise ValueError("another table's state")
            cut = {name[4:]: int(value) for name, value in fields.items() if name.startswith("cut:")}
        except (ValueError, LookupError, TypeError) as error:
            raise CorruptTableError(type(error).__name__) from None
        stored.attendance = Attendance(
            frozenset(present.decode().split(",")), silent, int(mended), int(lost), cut
        )
        return stored

    def commit(
        self,
        table: Table,
        before: Stored,
        deadline: int | None,
        letters: list[Letter],
        prepared: int | None,
        *,
        only_moves: bool,
    ) -> tuple[Stored, Part]:
        """What will be stored, and an outcome that is false if `before` is out of date."""
        state = before.state if only_moves else codec.encode_state(table)
        after, partition = Stored(table, next(self._tokens), state), self._by_initial[table.id[0]]
        fields = (
            table.id,
            before.token,
            after.token,
            b"" if state == before.state else state,
            codec.encode_progress(table),
            table.version,
            "inf" if deadline is None else deadline,
            prepared or "",
            len(letters),
        )
        script = _COMMIT if partition.unsent < _PILED_UP else _COMMIT_IF_ROOM
        return after, self._store.join(
            script, partition.prefix, (*fields, *_flat(letters)) if letters else fields
        )

    def close(self, table_id: str, token: str, closed_at: int, letters: list[Letter]) -> Part:
        fields = (table_id, token, next(self._tokens), closed_at, len(letters))
        return self._store.join(_CLOSE, self._by_initial[table_id[0]].prefix, (*fields, *_flat(letters)))

    async def sweep(
        self, horizon_ms: int, delivered: list[Letter], most: Mapping[Addressee, int]
    ) -> list[Sweep]:
        """What each reachable partition has to do, once it is rid of the `delivered` letters."""
        by_partition: list[list[Letter]] = [[] for _ in range(PARTITIONS)]
        for letter in delivered:
            by_partition[partition_of(letter.name)].append(letter)
        runs = (
            self._store.run(
                _SWEEP, _prefix(partition), horizon_ms, most["lobby"], most["club"], *_flat(letters)
            )
            for partition, letters in enumerate(by_partition)
        )
        sweeps = []
        replies = await asyncio.gather(*runs, return_exceptions=True)
        for partition, reply in zip(self._partitions, replies, strict=True):
            if not isinstance(reply, BaseException):
                now, ahead, tables, waiting, due, unsent = reply
                partition.set_clock(now, ahead)
                partition.unsent = waiting
                deadlines = {table.decode(): int(at) for table, at in zip(due[::2], due[1::2], strict=True)}
                letters = [Letter(to.decode(), name.decode(), body) for to, name, body in unsent]
                sweeps.append(Sweep(tables, waiting, deadlines, letters))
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
    return [part for letter in letters for part in (letter.to, letter.name, letter.body)]


def _prefix(partition: int) -> str:
    return f"table:{{{partition}}}"
