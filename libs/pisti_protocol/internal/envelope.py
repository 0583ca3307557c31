"""One table update for all its readers, laid out so that a gateway can address it without parsing JSON.

Lines: `VERSION WORKER KEY REMOVED LAPSED SOLO PERIOD`; the frame that all readers share, up to the value of
`you`; then, for each seated player, their id and that value.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import orjson

from pisti_protocol.views import Event, TableView, You

UNSEATED = b"null}"
NO_WAY_IN = "-"
"""As a table's key: one that nobody can give, since it is no `Key`."""
_ID_LENGTH = 16
_CLOSED = b"closed "
as_json = partial(orjson.dumps, default=vars)


@dataclass(slots=True)
class Envelope:
    version: int
    worker: str
    """The table worker that has this version in its cache."""
    key: str
    """What an unseated reader must know; empty at a public table."""
    removed: str
    """The ids of those whom the host removed, joined by commas. The key does not let them in."""
    lapsed: str
    """Likewise those who lost a chair to a clock. They need no key."""
    solo: bool
    """The game would wait for its only person, if they were known to be cut off."""
    period: int
    """Chat from another of the table's periods is only for those who were seated then."""
    shared: bytes
    private: dict[str, bytes]
    """By seated player."""

    def part_of(self, player: str) -> bytes:
        """What follows `shared` in that player's frame."""
        return self.private.get(player, UNSEATED)


def own_line(player: str, you: You) -> bytes:
    return b"\n%b%b}" % (player.encode(), as_json(you))


def seal(
    worker: str,
    table: TableView,
    events: list[Event],
    own_lines: Iterable[bytes],
    key: str,
    *,
    removed: Iterable[str],
    period: int,
    solo: bool = False,
) -> bytes:
    """Each reader's frame will be a `TableUpdate`."""
    barred, lapsed = ",".join(removed), ",".join(table.lapsed)
    head = f"{table.version} {worker} {key} {barred} {lapsed} {int(solo)} {period}\n".encode()
    shared = b'{"type":"table","table":', as_json(table), b',"events":', as_json(events), b',"you":'
    return b"".join((head, *shared, *own_lines))


def seal_closing(closed_at: int) -> bytes:
    """Sent in place of an envelope once the table is gone. Only a later sitting has a higher version."""
    return b"%s%d" % (_CLOSED, closed_at)


def unseal_closing(data: bytes) -> int | None:
    number = data.removeprefix(_CLOSED)
    return int(number) if data.startswith(_CLOSED) and number.isdigit() else None


def unseal(data: bytes) -> Envelope:
    """Raises `ValueError` for anything else, a closing included."""
    # `partition` skips through the long line much faster than `split` does.
    head, _, rest = data.partition(b"\n")
    shared, _, rest = rest.partition(b"\n")
    version, worker, key, removed, lapsed, solo, period = head.decode().split(" ")
    if not (worker.isalnum() and len(worker) == _ID_LENGTH and shared.endswith(b'"you":')):
        raise ValueError("not an envelope")
    private = {line[:_ID_LENGTH].decode(): line[_ID_LENGTH:] for line in rest.split(b"\n") if line}
    return Envelope(int(version), worker, key, removed, lapsed, solo == "1", int(period), shared, private)
