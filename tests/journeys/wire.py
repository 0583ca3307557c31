"""A tap on a page's WebSocket, to play a bad network or a dishonest site."""

import json
import re


class Wire:
    """Lay it before the page loads. `downward` and `upward` map a message to what is delivered, or None."""

    def __init__(self):
        self.downward = self.upward = lambda message: message
        self.sockets = []

    @classmethod
    async def lay(cls, page):
        wire = cls()
        await page.route_web_socket(re.compile(r"/ws(\?|$)"), wire._connect)
        return wire

    def _connect(self, page_end):
        site_end = page_end.connect_to_server()
        self.sockets.append(page_end)

        def relay(message, to):
            if message is not None:
                to.send(json.dumps(message))

        page_end.on_message(lambda frame: relay(self.upward(json.loads(frame)), site_end))
        site_end.on_message(lambda frame: relay(self.downward(json.loads(frame)), page_end))

    def tell(self, message):
        """Give the page a message that the site did not send."""
        self.sockets[-1].send(json.dumps(message))

    def go_silent(self):
        self.downward = self.upward = lambda _: None

    def mend(self):
        self.downward = self.upward = lambda message: message
