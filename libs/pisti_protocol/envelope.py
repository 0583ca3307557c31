"""One table update for all its readers, laid out so that a gateway can address it without parsing JSON.

Lines: `VERSION WORKER KEY`; the frame that all readers share, up to the value of `you`; then, for each seated
player, their id and that value.
"""

from collections.abc import Iterable
from typing import NamedTuple

import orjson

from pisti_protocol.views import Event, TableView, You

_NOBODY = b"null}"
_ID_LENGTH = 16
CLOSED = b"0  \n"


class Envelope(NamedTuple):
    version: int
    """0 once the table has closed."""
    worker: str
    """The table worker that has this version in its cache."""
    key: str
    """What an unseated reader must know; empty at a public table."""
    shared: bytes
    private: dict[str, bytes]

    def frame_for(self, player: str) -> bytes:
        return self.shared + self.private.get(player, _NOBODY)


def private_line(player: str, you: You) -> bytes:
    return b"%s%s}" % (player.encode(), orjson.dumps(you, default=vars))


def seal(
    view: TableView, events: list[Event], private_lines: Iterable[bytes], worker: str, key: str
) -> bytes:
    """Each reader's frame will be a `TableUpdate`."""
    frame = orjson.dumps({"type": "table", "table": view, "events": events, "you": None}, default=vars)
    return b"\n".join(
        [f"{view.version} {worker} {key}".encode(), frame.removesuffix(_NOBODY), *private_lines]
    )


def unseal(data: bytes) -> Envelope:
    header, shared, *seats = data.split(b"\n")
    version, worker, key = header.decode().split(" ")
    if data != CLOSED and not (worker.isalnum() and len(worker) == _ID_LENGTH and shared.endswith(b'"you":')):
        raise ValueError("not an envelope")
    private = {line[:_ID_LENGTH].decode(): line[_ID_LENGTH:] for line in seats}
    return Envelope(int(version), worker, key, shared, private)
