"""A proxy in front of the site, which can go down and notes what it is asked meanwhile."""

from tests.chaos.proxy import Proxy

BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


class Front(Proxy):
    def __init__(self):
        super().__init__()
        self.down = False
        self.refused = []
        """The paths asked for while down."""

    def go_down(self):
        self.down = True
        for link in self.links:
            link.cut()

    async def _serve(self, reader, writer):
        if not self.down:
            await super()._serve(reader, writer)
            return
        if request := await reader.readline():
            self.refused.append(request.split()[1].decode().partition("?")[0])
            # In turn as a proxy whose site is down, and as no server at all.
            if len(self.refused) % 2:
                writer.write(BAD_GATEWAY)
        writer.close()
