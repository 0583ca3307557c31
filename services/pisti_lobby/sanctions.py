"""Mutes and bans. They are kept here, and the gateways, which know players' addresses, enforce them."""

from pisti_protocol.commands import Sanction, Sanctions
from pisti_runtime.store import Script, Store

_KEY = "lobby:{sanctions}"
_IMPOSE = Script.of("redis.call('ZADD', prefix, now + ARGV[2], ARGV[1])")
_ACTIVE = Script.of("""
redis.call('ZREMRANGEBYSCORE', prefix, '-inf', now)
return { now, redis.call('ZRANGE', prefix, 0, -1, 'WITHSCORES') }
""")


async def impose(store: Store, sanction: Sanction) -> None:
    await store.run(_IMPOSE, _KEY, f"{sanction.kind} {sanction.target}", round(sanction.seconds * 1000))


async def active(store: Store) -> Sanctions:
    now, flat = await store.run(_ACTIVE, _KEY)
    sanctions = []
    for name, until in zip(flat[::2], flat[1::2], strict=True):
        kind, target = name.decode().split(" ", 1)
        sanctions.append(Sanction(kind=kind, target=target, seconds=(float(until) - now) / 1000))
    return Sanctions(active=sanctions)
