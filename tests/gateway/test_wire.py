"""A gateway's socket by itself, on one end of a real connection."""

import asyncio
import socket

import pytest
from websockets.frames import CloseCode, Opcode
from websockets.protocol import Protocol, Side

from pisti_gateway.access.shares import Share
from pisti_gateway.transport import wire as wires
from pisti_runtime.tasks import Tasks


class Ends:
    async def connect(self):
        near, far = socket.socketpair()
        self.client, self.heard, self.closed = Protocol(Side.CLIENT), asyncio.Queue(), asyncio.Event()
        self.reader, self.writer = await asyncio.open_connection(sock=far)
        transport, _ = await asyncio.get_running_loop().create_connection(asyncio.Protocol, sock=near)
        self.wire = wires.Wire(transport, Protocol(Side.SERVER, max_size=100), set())
        self.wire.read(wires.arrivals(Tasks()), Share(10**6), self.heard.put_nowait, self.closed.set)

    def flush(self):
        self.writer.write(b"".join(self.client.data_to_send()))

    async def frames(self):
        """All until the end of the connection."""
        self.client.receive_data(await self.reader.read())
        return [(frame.opcode, bytes(frame.data)) for frame in self.client.events_received()]


@pytest.fixture
async def ends():
    yield (both := Ends())
    both.writer.close()


async def test_fragments_make_one_message_and_a_ping_between_them_is_answered(ends):
    await ends.connect()
    ends.client.send_text(b"pi", fin=False)
    ends.client.send_ping(b"?")
    ends.client.send_continuation("şti".encode(), fin=True)
    ends.client.send_binary(b"x")
    ends.client.send_close(CloseCode.NORMAL_CLOSURE)
    ends.flush()
    assert await ends.frames() == [(Opcode.PONG, b"?"), (Opcode.CLOSE, b"\x03\xe8")]
    assert [ends.heard.get_nowait(), ends.heard.get_nowait()] == ["pişti".encode(), None]
    await ends.closed.wait()


async def test_frames_of_every_length_arrive_whole(ends):
    await ends.connect()
    texts = [b"a" * length for length in (0, 125, 126, 65_535, 65_536)]
    for text in texts:
        ends.wire.write(text[:9], text[9:])
    ends.wire.transport.close()
    assert await ends.frames() == [(Opcode.TEXT, text) for text in texts]


async def test_a_silent_socket_is_pinged_and_then_given_up(ends, monkeypatch):
    monkeypatch.setattr(wires, "_KEEPALIVE_SECONDS", 0.01)
    monkeypatch.setattr(wires, "_GOODBYE_SECONDS", 0.01)
    await ends.connect()
    assert [opcode for opcode, _ in await ends.frames()] == [Opcode.PING, Opcode.CLOSE]
    assert ends.client.close_rcvd.code == CloseCode.INTERNAL_ERROR
    await ends.closed.wait()
