"""Writing to a WebSocket without waiting for it, so that one stalled reader holds up nobody else."""

from prometheus_client import Counter
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

EXTENSION = "pisti.wire"
STALLED = Counter("pisti_sockets_stalled", "Sockets dropped because they stopped reading")
_UNSENT_BYTES = 128 * 1024
_GOODBYE_SECONDS = 2


class Wire(WebSocketsSansIOProtocol):
    """uvicorn's protocol, which hands itself to the application as an ASGI extension."""

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"wire": self}
        await super().run_asgi()

    def write(self, text: bytes) -> None:
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        if not self.writable.is_set() and self.transport.get_write_buffer_size() > _UNSENT_BYTES:
            STALLED.inc()
            self.transport.abort()
            return
        self.transport.write(_frame_header(len(text)) + text)

    def hang_up(self, code: int) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_close(code)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
            # Closing with unread input would reset the connection and lose the reason, so wait a little.
            self.read_paused = False
            self.transport.resume_reading()
            self.close_timer = self.loop.call_later(_GOODBYE_SECONDS, self.transport.abort)


def _frame_header(length: int) -> bytes:
    """Of a whole, unmasked text frame (RFC 6455, 5.2). Every play sends four, so this is done by hand."""
    if length < 126:
        return bytes((0x81, length))
    return b"\x81\x7e" + length.to_bytes(2) if length < 2**16 else b"\x81\x7f" + length.to_bytes(8)
