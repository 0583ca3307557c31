"""A WebSocket that is read in batches, and written without waiting, so a stalled one holds up no other."""

import asyncio
import time
from collections.abc import Callable
from functools import lru_cache

from prometheus_client import Counter
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import Protocol, State

from pisti_gateway.access.shares import Share
from pisti_runtime.batches import BEAT_SECONDS, Batches
from pisti_runtime.logs import log
from pisti_runtime.tasks import Tasks

STALLED = Counter("pisti_sockets_stalled", "Sockets dropped because they stopped reading")
CLOSED_UNREAD = Counter(
    "pisti_sockets_closed_unread", "Sockets that closed while a batch held their last words"
)
_UNSENT_BYTES = 128 * 1024
_GOODBYE_SECONDS = 2
_SLICE_BYTES = 512
_BYTES_PER_POINT = 32
_PING_AFTER_CHECKS = 4
_KEEPALIVE_SECONDS = 10
_PING_AFTER_KEEPALIVES = 2

Reader = Callable[[bytes | None], None]


class Wire(asyncio.Protocol):
    """An accepted socket. It needs no task: `protocol` parses, and all else is a callback."""

    __slots__ = (
        "_arrivals",
        "_backed_up",
        "_fragments",
        "_is_text",
        "_on_close",
        "_open",
        "_protocol",
        "_queued",
        "_reader",
        "_share",
        "_silent_checks",
        "_silent_keepalives",
        "_timer",
        "_unread",
        "_unwanted_bytes",
        "_wires",
        "transport",
    )

    def __init__(self, transport: asyncio.Transport, protocol: Protocol, wires: set["Wire"]) -> None:
        """It is one of `wires` until it closes. uvicorn calls `shutdown` on those."""
        self.transport, self._protocol, self._wires = transport, protocol, wires
        self._arrivals: Batches[Wire] | None = None
        self._share: Share | None = None
        self._reader: Reader | None = None
        self._on_close: Callable[[], None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._unread = self._fragments = b""
        self._queued = self._backed_up = self._is_text = False
        self._unwanted_bytes = self._silent_checks = self._silent_keepalives = 0
        self._open = not transport.is_closing()
        if self._open:
            transport.set_protocol(self)
            wires.add(self)
            self._after(_KEEPALIVE_SECONDS, self._keep_alive)

    def read(
        self, arrivals: "Batches[Wire]", share: Share, reader: Reader, on_close: Callable[[], None]
    ) -> None:
        """Hand `reader` each message, or None for one that is not text, until the socket closes."""
        self._arrivals, self._share, self._reader, self._on_close = arrivals, share, reader, on_close

    def data_received(self, data: bytes) -> None:
        """One read may wait for its batch. A second does not, so a flood cannot pile up."""
        self._silent_checks = self._silent_keepalives = 0
        if self._arrivals and not self._unread:
            self._unread = data
            self._arrivals.add(self)
        else:
            self._unread += data
            self.parse_unread()

    def parse_unread(self, *, its_turn: bool = False) -> None:
        """A slice at a time. While its address owes time, the socket is not read, which slows its sender."""
        while self._unread and not self._queued and not self.transport.is_closing():
            if not (share := self._share):
                self._parse_unwanted()
            elif its_turn or share.is_free():
                piece, self._unread = self._unread[:_SLICE_BYTES], self._unread[_SLICE_BYTES:]
                its_turn = False
                share.charge(max(1, len(piece) / _BYTES_PER_POINT))
                self._parse(piece)
            else:
                self._queued = True
                self.transport.pause_reading()
                share.queue(self._take_turn)

    def _take_turn(self) -> None:
        self._queued = False
        if not self.transport.is_closing():
            self.transport.resume_reading()
            self.parse_unread(its_turn=True)

    def _parse_unwanted(self) -> None:
        """After a socket is sent away, nothing but a goodbye is worth reading."""
        data, self._unread = self._unread, b""
        self._unwanted_bytes += len(data)
        if self._unwanted_bytes <= _SLICE_BYTES:
            self._parse(data)
        else:
            self.transport.pause_reading()
            self.transport.write_eof()

    def _parse(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for frame in self._protocol.events_received():
            assert isinstance(frame, Frame)
            if frame.opcode is Opcode.TEXT or frame.opcode is Opcode.BINARY:
                self._is_text = frame.opcode is Opcode.TEXT
            elif frame.opcode is not Opcode.CONT:
                continue
            self._fragments += frame.data
            if frame.fin:
                message, self._fragments = self._fragments, b""
                if self._reader:
                    self._reader(message if self._is_text else None)
        self._flush()

    def _flush(self) -> None:
        """What the protocol has to say for itself: pings, pongs and goodbyes. It is empty for the end."""
        for data in self._protocol.data_to_send():
            if not data:
                self._close()
            elif not self.transport.is_closing():
                self.transport.write(data)

    def write(self, text: bytes, rest: bytes = b"") -> None:
        """One message, which may be given in two parts."""
        transport = self.transport
        if not self._open or transport.is_closing():
            return
        if self._backed_up and transport.get_write_buffer_size() > _UNSENT_BYTES:
            STALLED.inc()
            transport.abort()
            return
        transport.write(b"".join((_frame_header(len(text) + len(rest)), text, rest)))

    def answers(self) -> bool:
        """To be asked once a second. A socket that has been silent for a few is pinged."""
        self._silent_checks += 1
        if self._silent_checks % _PING_AFTER_CHECKS == 0:
            self._ping()
        return self._silent_checks < 2 * _PING_AFTER_CHECKS

    def _keep_alive(self) -> None:
        self._silent_keepalives += 1
        if self._silent_keepalives >= 2 * _PING_AFTER_KEEPALIVES:
            self.hang_up(CloseCode.INTERNAL_ERROR)
            return
        if self._silent_keepalives == _PING_AFTER_KEEPALIVES:
            self._ping()
        self._after(_KEEPALIVE_SECONDS, self._keep_alive)

    def _ping(self) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_ping(b"")
            self._flush()

    def hang_up(self, code: int) -> None:
        if self._open and self._protocol.state is State.OPEN:
            self._protocol.send_close(code)
            self._flush()
            self._stop()
            # Closing with unread input would reset the connection and lose the reason, so wait a little.
            self._after(_GOODBYE_SECONDS, self.transport.abort)

    def shutdown(self) -> None:
        self.hang_up(CloseCode.SERVICE_RESTART)
        self._close()

    def _close(self) -> None:
        self._stop()
        self.transport.close()
        # That waits for all to be sent, which a stalled reader never allows.
        self._after(_GOODBYE_SECONDS, self.transport.abort)

    def _stop(self) -> None:
        """Nothing more is passed on, either way."""
        if self._on_close:
            # Not at once: whoever hangs up may be going through the sockets of a room.
            asyncio.get_running_loop().call_soon(self._on_close)
        self._open = False
        self._arrivals = self._share = self._reader = self._on_close = None

    def _after(self, seconds: float, work: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, work)

    def eof_received(self) -> None:
        CLOSED_UNREAD.inc(bool(self._unread))
        self.parse_unread()
        self._close()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop()
        self._wires.discard(self)
        if self._timer:
            self._timer.cancel()

    def pause_writing(self) -> None:
        self._backed_up = True

    def resume_writing(self) -> None:
        self._backed_up = False


def arrivals(tasks: Tasks) -> Batches[Wire]:
    """A busy gateway reads its sockets on the beat."""

    async def parse(wires: list[Wire]) -> None:
        for wire in wires:
            try:
                wire.parse_unread()
            except Exception:
                log.exception("reading a socket failed")
                wire.transport.abort()

    return Batches(tasks, parse, lambda: -time.time() % BEAT_SECONDS)


@lru_cache(8192)
def _frame_header(length: int) -> bytes:
    """Of a whole, unmasked text frame (RFC 6455, 5.2). Every play sends four, so this is done by hand."""
    if length < 126:
        return bytes((0x81, length))
    return b"\x81\x7e" + length.to_bytes(2) if length < 2**16 else b"\x81\x7f" + length.to_bytes(8)
