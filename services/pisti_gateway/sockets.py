"""The life of one WebSocket."""

from functools import partial

from pydantic import ValidationError
from starlette.status import WS_1013_TRY_AGAIN_LATER
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from pisti_gateway.context import Context
from pisti_gateway.identity import address_of
from pisti_gateway.limits import Bucket
from pisti_gateway.refusals import malformed
from pisti_gateway.relay import Relay
from pisti_gateway.visitors import Visitor, turn_away
from pisti_gateway.wire import EXTENSION, Wire, arrivals
from pisti_protocol.errors import Refusal
from pisti_protocol.from_browser import client_messages
from pisti_runtime.metrics import REFUSALS

_BURST_SECONDS = 2
# A client that goes on after this many refusals for speed, within a minute, is not listening.
_REFUSALS_TOLERATED = 100


class Sockets:
    """An ASGI application of its own: an idle socket then holds one coroutine, not a stack of middleware."""

    def __init__(self, context: Context, relay: Relay) -> None:
        self._context = context
        self._relay = relay
        self._arrivals = arrivals(context.tasks)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        context, socket = self._context, WebSocket(scope, receive, send)
        try:
            context.identities.check_origin(socket)
        except Refusal as refusal:
            REFUSALS.labels(refusal.code).inc()
            await socket.close()
            return
        await socket.accept()
        wire: Wire = scope["extensions"][EXTENSION]["wire"]
        if not context.bus.connected:
            wire.hang_up(WS_1013_TRY_AGAIN_LATER)
            return
        try:
            visitor = Visitor(wire, context.identities.require(socket), address_of(socket))
            context.sanctions.check_ban(visitor.player.id, visitor.address)
            with context.limits.socket(visitor.player.id, visitor.address), context.visitors.present(visitor):
                visitor.send(context.welcome(visitor.player))
                if context.health.status.down:
                    visitor.send(context.health.status)
                rate = context.settings.messages_per_second
                buckets = Bucket(rate * _BURST_SECONDS, _BURST_SECONDS), Bucket(_REFUSALS_TOLERATED, 60)
                await wire.read(self._arrivals, partial(self._receive, visitor, *buckets))
        except Refusal as refusal:
            turn_away(wire, refusal)

    def _receive(self, visitor: Visitor, allowance: Bucket, patience: Bucket, text: bytes | None) -> None:
        about = None
        within_rate = allowance.take()
        if not within_rate and not patience.take():
            turn_away(visitor.wire, self._too_fast())
            return
        try:
            if text is None:
                raise Refusal("malformed", "frames must be text")
            try:
                message = client_messages.validator.validate_json(text, strict=True)
            except ValidationError as invalid:
                # An error inside a message of a known type is located by that type.
                about = next(map(str, invalid.errors()[0]["loc"]), None)
                raise malformed(invalid.errors()) from None
            about = message.type
            if not within_rate:
                raise self._too_fast()
            self._relay.receive(visitor, message)
        except Refusal as refusal:
            REFUSALS.labels(refusal.code).inc()
            visitor.refuse(refusal, about)

    def _too_fast(self) -> Refusal:
        return Refusal("too_fast", f"at most {self._context.settings.messages_per_second} messages a second")
