"""The API of Web Push."""

from fastapi import APIRouter, Request

from pisti_gateway.access.limits import Limits
from pisti_gateway.http.description import OPEN
from pisti_gateway.http.guard import Admitted, EvenIfBanned
from pisti_gateway.settings import GatewaySettings
from pisti_protocol.internal import to_club_push
from pisti_protocol.internal.calls import Nothing
from pisti_protocol.push import PushEndpoint, PushKey, PushSubscription, Subscribed
from pisti_runtime.bus import Bus

_LONGEST_HOST = 253


def routes(bus: Bus, limits: Limits, settings: GatewaySettings) -> APIRouter:
    router = APIRouter(tags=["notifications"])

    @router.get("/push", summary="Read the key that a browser subscribes with", openapi_extra=OPEN)
    async def push_key(_: Admitted) -> PushKey:
        return await bus.call(to_club_push.KEY, Nothing())

    @router.put("/me/push", summary="Have this device notified, or renew that")
    async def subscribe(subscription: PushSubscription, caller: Admitted, request: Request) -> Subscribed:
        me = caller.require()
        limits.subscriptions.spend(caller.address)
        host = (settings.public_url.host if settings.public_url else request.url.hostname) or "localhost"
        ask = to_club_push.Subscribe(credential=me, subscription=subscription, host=host[:_LONGEST_HOST])
        # A late copy could undo the next change.
        return await bus.call(to_club_push.SUBSCRIBE, ask, resend=False)

    @router.delete("/me/push", summary="Stop notifying the browser that has this endpoint")
    async def unsubscribe(endpoint: PushEndpoint, caller: EvenIfBanned) -> Subscribed:
        caller.require()
        limits.subscriptions.spend(caller.address)
        await bus.call(to_club_push.UNSUBSCRIBE, endpoint, resend=False)
        return Subscribed(days=0)

    return router
