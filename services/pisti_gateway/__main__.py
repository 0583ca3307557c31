import asyncio

from pisti_gateway.app import SECURITY_HEADERS, create_app
from pisti_gateway.context import Context
from pisti_gateway.plays import Plays
from pisti_gateway.pulse import PULSE_SECONDS, Pulser
from pisti_gateway.relay import Relay
from pisti_gateway.settings import FRAME_BYTES, GatewaySettings
from pisti_gateway.wire import Wire
from pisti_protocol import subjects
from pisti_runtime.http_server import serve_http
from pisti_runtime.open_files import allow_many_sockets
from pisti_runtime.service import Service, run_service


async def wire(service: Service, settings: GatewaySettings) -> None:
    allow_many_sockets()
    bus, context = service.bus, Context(service, settings)
    plays = Plays(context)
    await bus.listen(subjects.socket(context.id, "*"), plays.refused)
    await bus.listen(subjects.room_chat("lobby"), context.lobby.relay_chat)
    await bus.serve(subjects.SEATS_CHANGED, context.lobby.seats_changed, every_copy=True)
    await bus.serve(subjects.RENAMED, context.renamed, every_copy=True)

    pulser = Pulser(context.id, bus, service.tasks, context.tables, context.health)
    for beat in (pulser.pulse, context.sanctions.refresh, context.health.check):
        service.tasks.every(PULSE_SECONDS, beat)

    await service.on_drain.enter_async_context(
        serve_http(
            create_app(context, Relay(context, plays)),
            settings.host,
            settings.port,
            "PISTI_",
            ws=Wire,
            ws_max_size=FRAME_BYTES,
            ws_per_message_deflate=False,
            forwarded_allow_ips=[str(network) for network in settings.trusted_proxies],
            headers=SECURITY_HEADERS,
        )
    )
    # The pulses end before the sockets do, so tables see an outage and not players leaving.
    service.on_drain.callback(service.tasks.stop_repeating)
    service.on_drain.push_async_callback(asyncio.sleep, settings.drain_seconds)


run_service("gateway", GatewaySettings, wire)
