"""The rows of the site's key and of browsers' subscriptions."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import BindParameter, Connection, bindparam, delete, exists, select

from pisti_club import blocks_and_bans
from pisti_club.clock import DAY, now
from pisti_club.db.engine import insert_new
from pisti_club.db.records import Records
from pisti_club.players import devices
from pisti_club.players.tables import devices as device_rows
from pisti_club.push import sealing
from pisti_club.push.services import origin_of
from pisti_club.push.tables import keys, subscriptions
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club_push import Subscribe
from pisti_texts import DEFAULT_LANGUAGE, LANGUAGES

# As long as an account's device stays signed in without a visit.
LASTS_DAYS = 30
MOST_A_PLAYER = 10
_ROW = subscriptions.c


class Subscription(NamedTuple):
    player: str
    device: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    host: str
    renewed: int


_SUBSCRIPTIONS = Records(Subscription, subscriptions)
_IDS: BindParameter[str] = bindparam("ids", expanding=True)
_IN_FORCE = exists().where(
    device_rows.c.player == _ROW.player, device_rows.c.id == _ROW.device, ~device_rows.c.ended
) & (_ROW.renewed > bindparam("lapsed", callable_=lambda: now() - LASTS_DAYS * DAY))
_OF_PLAYERS = _SUBSCRIPTIONS.select.where(
    _ROW.player.in_(_IDS), _IN_FORCE, blocks_and_bans.not_banned(_ROW.player)
)


def stored_key(connection: Connection) -> str | None:
    pem: str | None = connection.scalar(select(keys.c.private))
    return pem


def make_key(connection: Connection) -> str:
    """Of two copies that make one at once, both get the first."""
    connection.execute(insert_new(connection, keys), {"id": 1, "private": sealing.new_key()})
    return str(stored_key(connection))


def checked(ask: Subscribe, added_origins: Collection[str]) -> Subscription:
    given = ask.subscription
    if not origin_of(given.endpoint, added_origins):
        raise Refusal("malformed", "the endpoint is not at a push service that this site knows")
    if not sealing.is_public_key(given.keys.p256dh):
        raise Refusal("malformed", "p256dh is not a point of P-256")
    return Subscription(
        player=ask.credential.identity.id,
        device=ask.credential.device,
        endpoint=given.endpoint,
        p256dh=given.keys.p256dh,
        auth=given.keys.auth,
        language=given.language if given.language in LANGUAGES else DEFAULT_LANGUAGE,
        host=ask.host,
        renewed=now(),
    )


def is_fresh(connection: Connection, new: Subscription) -> bool:
    """A page subscribes at every visit, which is worth a write once a day."""
    old = _SUBSCRIPTIONS.find(connection, _ROW.endpoint == new.endpoint)
    return bool(old and old._replace(renewed=new.renewed) == new and abs(new.renewed - old.renewed) < DAY)


def subscribe(connection: Connection, ask: Subscribe, new: Subscription) -> None:
    """It replaces the device's last one, and any of another player in the same browser."""
    devices.note_seen(connection, [devices.require(connection, ask.credential)])
    own = _ROW.player == new.player
    replaced = (_ROW.endpoint == new.endpoint) | (own & ((_ROW.device == new.device) | ~_IN_FORCE))
    connection.execute(delete(subscriptions).where(replaced))
    latest_first = connection.scalars(select(_ROW.endpoint).where(own).order_by(_ROW.renewed.desc())).all()
    drop(connection, latest_first[MOST_A_PLAYER - 1 :])
    connection.execute(subscriptions.insert().values(new._asdict()))


def drop(connection: Connection, endpoints: Collection[str]) -> None:
    connection.execute(delete(subscriptions).where(_ROW.endpoint.in_(endpoints)))


def expire(connection: Connection) -> None:
    connection.execute(delete(subscriptions).where(~_IN_FORCE))


def of_players(connection: Connection, players: Collection[str], sender: str | None) -> list[Subscription]:
    """Those that a notice from `sender` may go to."""
    found = _SUBSCRIPTIONS.all(connection, _OF_PLAYERS, {"ids": list(players)})
    if not (found and sender):
        return found
    untold = blocks_and_bans.apart_from(connection, sender) | {sender}
    return [each for each in found if each.player not in untold]
