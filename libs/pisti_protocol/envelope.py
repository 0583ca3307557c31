"""One table update for all its readers, laid out so that a gateway can address it without parsing JSON.

Lines: `VERSION WORKER KEY`; the frame that all readers share, up to the value of `you`; then, for each seated
player, their id and that value.
"""

from collections.abc import Mapping
from typing import NamedTuple

from pisti_protocol.to_browser import TableUpdate
from pisti_protocol.views import You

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


def seal(update: TableUpdate, seated: Mapping[str, You], worker: str, key: str) -> bytes:
    """`update` is the spectator's frame, whose `you` is None."""
    lines = [f"{update.table.version} {worker} {key}".encode(), update.to_bytes().removesuffix(_NOBODY)]
    lines += (b"%s%s}" % (player.encode(), you.to_bytes()) for player, you in seated.items())
    return b"\n".join(lines)


def unseal(data: bytes) -> Envelope:
    header, shared, *seats = data.split(b"\n")
    version, worker, key = header.decode().split(" ")
    if data != CLOSED and not (worker.isalnum() and len(worker) == _ID_LENGTH and shared.endswith(b'"you":')):
        raise ValueError("not an envelope")
    private = {line[:_ID_LENGTH].decode(): line[_ID_LENGTH:] for line in seats}
    return Envelope(int(version), worker, key, shared, private)
