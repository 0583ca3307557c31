"""A phone's network, as a loopback proxy: Chromium's own throttling does not delay a socket's frames."""

import asyncio
import time

from tests.chaos.proxy import Proxy

ROUND_TRIP_SECONDS = 0.15
BYTES_A_SECOND = 1_600_000 / 8
PACKET_BYTES = 1460


class SlowNetwork(Proxy):
    """All connections share the bandwidth of each direction. As in DevTools, opening one costs nothing."""

    def __init__(self):
        super().__init__()
        self.slow = True
        self._free_at = {"up": 0, "down": 0}

    async def carry(self, reader, writer, link):
        way = "down" if writer is link.writers[0] else "up"
        packets = asyncio.Queue()
        await asyncio.gather(self._send(reader, packets, way), self._deliver(packets, writer))

    async def _send(self, reader, packets, way):
        try:
            while packet := await reader.read(4 * PACKET_BYTES):
                arrival = now = time.monotonic()
                if self.slow:
                    sent = self._free_at[way] = max(now, self._free_at[way]) + len(packet) / BYTES_A_SECOND
                    arrival = sent + ROUND_TRIP_SECONDS / 2
                packets.put_nowait((arrival, packet))
                # The other connections get their turn, and a late timer leaves no gap on the line.
                await asyncio.sleep(arrival - ROUND_TRIP_SECONDS / 2 - now - 0.01)
        finally:
            packets.put_nowait(None)

    async def _deliver(self, packets, writer):
        while sent := await packets.get():
            arrival, packet = sent
            await asyncio.sleep(arrival - time.monotonic())
            if not writer.is_closing():
                writer.write(packet)
