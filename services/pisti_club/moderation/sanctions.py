"""Mutes and bans. They are kept here, and the gateways, which know players' addresses, enforce them."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, update

from pisti_club.accounts.tables import accounts
from pisti_club.clock import now
from pisti_club.db.engine import upsert
from pisti_club.db.records import Records
from pisti_club.moderation.tables import sanctions
from pisti_club.players import register
from pisti_protocol.internal.to_club import Sanction
from pisti_protocol.moderation import Sanctioned, SanctionKind, Sanctions

_SWEEP_AFTER_MS = 2000


class StoredSanction(NamedTuple):
    kind: SanctionKind
    target: str
    until: int
    reason: str | None
    player: str | None
    sweep_at: int | None


_SANCTIONS = Records(StoredSanction, sanctions)
_IN_FORCE = _SANCTIONS.select.where(sanctions.c.until > bindparam("now")).order_by(sanctions.c.until)
_ENGINES = select(accounts.c.owner, accounts.c.player).where(accounts.c.owner.in_(select(sanctions.c.player)))


def is_address(target: str) -> bool:
    return not target.isalnum()


def impose(connection: Connection, sanction: Sanction, player: str | None = None) -> None:
    """`player` is whom one on an address is aimed at, unless that is everyone there."""
    player = player if is_address(sanction.target) else sanction.target
    sweeps = sanction.kind == "ban" and player in (None, sanction.target)
    until, sweep_at = now() + round(sanction.seconds * 1000), now() + _SWEEP_AFTER_MS if sweeps else None
    _put(connection, StoredSanction(sanction.kind, sanction.target, until, sanction.reason, player, sweep_at))
    expire(connection)


def lift(connection: Connection, kind: SanctionKind, player: str) -> None:
    """From their address too."""
    connection.execute(delete(sanctions).where(sanctions.c.kind == kind, sanctions.c.player == player))


def hand_over(connection: Connection, guest: str, heir: str) -> None:
    """Where both are under one kind, the longer holds."""
    for own in _SANCTIONS.all(connection, _SANCTIONS.select.where(sanctions.c.target == guest)):
        longer = (sanctions.c.kind == own.kind, sanctions.c.target == heir, sanctions.c.until > own.until)
        if not _SANCTIONS.find(connection, *longer):
            _put(connection, own._replace(target=heir, player=heir))
    connection.execute(delete(sanctions).where(sanctions.c.target == guest))
    connection.execute(update(sanctions).where(sanctions.c.player == guest).values(player=heir))


def in_force(connection: Connection) -> list[Sanction]:
    """One on an owner holds for their engines too. Of two on one target, the longer is given."""
    time = now()
    stored = _SANCTIONS.all(connection, _IN_FORCE, {"now": time})
    engines = defaultdict[str, list[str]](list)
    for owner, engine in connection.execute(_ENGINES) if stored else ():
        engines[owner].append(engine)
    longest = {
        (each.kind, target): each for each in stored for target in (each.target, *engines[each.target])
    }
    return [
        Sanction(
            kind=kind,
            target=target,
            seconds=(each.until - time) / 1000,
            # What was said to one player is not for the others at their address.
            reason=None if each.player and is_address(target) else each.reason,
        )
        for (kind, target), each in longest.items()
    ]


def on_players(connection: Connection) -> Sanctions:
    """For moderators, who are shown no address."""
    time = now()
    stored = _SANCTIONS.all(connection, _IN_FORCE, {"now": time})
    aimed = {(each.kind, each.player): each for each in stored if each.player}
    shown = register.shown(connection, {player for _, player in aimed})
    return Sanctions(
        sanctions=[
            Sanctioned(
                player=shown[player], kind=kind, reason=each.reason, seconds=(each.until - time) // 1000
            )
            for (kind, player), each in aimed.items()
        ]
    )


def unswept(connection: Connection) -> list[str]:
    return list(connection.scalars(select(sanctions.c.target).where(sanctions.c.sweep_at <= now())))


def mark_swept(connection: Connection, target: str) -> None:
    swept = (sanctions.c.target == target, sanctions.c.sweep_at <= now())
    connection.execute(update(sanctions).where(*swept).values(sweep_at=None))


def expire(connection: Connection) -> None:
    connection.execute(delete(sanctions).where(sanctions.c.until <= now()))


def _put(connection: Connection, stored: StoredSanction) -> None:
    connection.execute(upsert(connection, sanctions, replace=stored._fields), stored._asdict())
