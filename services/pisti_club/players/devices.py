"""Which of a player's credentials hold."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import BindParameter, Connection, bindparam, delete, exists, select

from pisti_club.clock import DAY, HOUR, now
from pisti_club.db.engine import upsert
from pisti_club.db.records import Records
from pisti_club.players import register
from pisti_club.players.tables import devices, players, transfers
from pisti_protocol import accounts
from pisti_protocol.base import new_id
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club import Credential, Device

MOST_DEVICES = 20
_IDLE_ACCOUNT_MS = 30 * DAY
# As long as a browser keeps a cookie.
_KEPT_MS = 400 * DAY


class StoredDevice(NamedTuple):
    player: str
    id: str
    agent: str
    since: int
    seen: int
    ended: bool = False
    renewed_as: str | None = None
    guest: str | None = None
    guest_device: str | None = None


_DEVICES = Records(StoredDevice, devices)
_IDS: BindParameter[str] = bindparam("ids", expanding=True)
_SHOWN = _DEVICES.select.where(
    devices.c.player.in_(_IDS), devices.c.id.in_(bindparam("devices", expanding=True))
)
_ACCOUNTS = select(players.c.id).where(players.c.id.in_(_IDS), players.c.look.is_not(None))


def find(connection: Connection, player: str, device: str) -> StoredDevice | None:
    return _DEVICES.first(connection, _SHOWN, {"ids": [player], "devices": [device]})


def check(connection: Connection, shown: Sequence[Credential]) -> tuple[list[Credential], list[Credential]]:
    """Those that are void, and those that hold but were not seen in the last hour."""
    asked = {"ids": [each.identity.id for each in shown], "devices": [each.device for each in shown]}
    found = {(stored.player, stored.id): stored for stored in _DEVICES.all(connection, _SHOWN, asked)}
    with_account = set(connection.scalars(_ACCOUNTS, asked))
    void, unseen = [], []
    for credential in shown:
        stored = found.get((credential.identity.id, credential.device))
        guarded = credential.identity.id in with_account or credential.identity.engine
        in_use = stored and now() - stored.seen < _IDLE_ACCOUNT_MS
        if (stored and stored.ended) or (guarded and not in_use):
            void.append(credential)
        elif not stored or abs(now() - stored.seen) > HOUR:
            unseen.append(credential)
    return void, unseen


def holds(connection: Connection, credential: Credential) -> bool:
    return not check(connection, [credential])[0]


def require(connection: Connection, credential: Credential | None) -> Credential:
    """A gateway may go by what it heard ten seconds ago, which is not enough to act on an account."""
    if credential:
        register.require_undeleted(connection, credential.identity.id)
    if not credential or not holds(connection, credential):
        detail = "this device is signed out; POST /api/session gives a new player"
        raise Refusal("no_session", detail, reason="signed_out")
    return credential


def note_seen(connection: Connection, shown: Sequence[Credential]) -> None:
    undeleted = register.enrol(connection, (credential.identity.player for credential in shown))
    for credential in check(connection, shown)[1]:
        if credential.identity.id in undeleted:
            seen = StoredDevice(credential.identity.id, credential.device, credential.agent, now(), now())
            _put(connection, seen, "agent", "seen")


def add(connection: Connection, player: str, agent: str, former: Credential | None = None) -> str:
    """`former` is the guest that this device was."""
    guest, guest_device = (former.identity.id, former.device) if former else (None, None)
    new = StoredDevice(player, new_id(), agent, now(), now(), guest=guest, guest_device=guest_device)
    return _add(connection, new)


def renew(connection: Connection, credential: Credential, agent: str) -> str:
    """A new id for the same device, so that a copy of its old cookie opens nothing."""
    player = credential.identity.id
    new = StoredDevice(player, new_id(), agent, now(), now())
    if old := find(connection, player, credential.device):
        new = new._replace(guest=old.guest, guest_device=old.guest_device)
    _end(connection, player, credential.device, renewed_as=new.id)
    return _add(connection, new)


def end(connection: Connection, ended: Device) -> None:
    """Gateways hear of it by the player's revision."""
    identity = register.identity(connection, ended.player)
    if identity and not identity.deleted and not is_ended(connection, ended):
        _end(connection, ended.player, ended.device)
        register.revise(connection, ended.player)


def is_listed(connection: Connection, device: Device) -> bool:
    return bool((stored := find(connection, device.player, device.device)) and not stored.ended)


def is_ended(connection: Connection, device: Device) -> bool:
    return bool((stored := find(connection, device.player, device.device)) and stored.ended)


def end_all_but(connection: Connection, player: str, kept: str | None) -> None:
    for stored in _live(connection, player):
        if stored.id != kept:
            _end(connection, player, stored.id)
    connection.execute(delete(transfers).where(transfers.c.player == player))
    register.revise(connection, player)


def forget_guest(connection: Connection, credential: Credential) -> None:
    if stored := find(connection, credential.identity.id, credential.device):
        _put(connection, stored._replace(guest=None, guest_device=None), "guest", "guest_device")


def listed(connection: Connection, credential: Credential) -> accounts.Devices:
    note_seen(connection, [require(connection, credential)])
    return accounts.Devices(
        devices=[
            accounts.Device(**stored._asdict(), current=stored.id == credential.device)
            for stored in _live(connection, credential.identity.id)
        ]
    )


def expire(connection: Connection) -> None:
    """A guest's ended device stays, as its cookie would hold again without the row."""
    guarded = exists().where(players.c.id == devices.c.player, players.c.look.is_not(None))
    idle = devices.c.seen < now() - _IDLE_ACCOUNT_MS - DAY
    connection.execute(
        delete(devices).where(idle, guarded | (~devices.c.ended & (devices.c.seen < now() - _KEPT_MS)))
    )


def _add(connection: Connection, new: StoredDevice) -> str:
    """Past the limit, the one that was seen longest ago is signed out."""
    for stored in _live(connection, new.player)[MOST_DEVICES - 1 :]:
        _end(connection, new.player, stored.id)
    connection.execute(devices.insert().values(new._asdict()))
    register.revise(connection, new.player)
    return new.id


def _end(connection: Connection, player: str, device: str, renewed_as: str | None = None) -> None:
    ended = StoredDevice(player, device, "", now(), now(), ended=True, renewed_as=renewed_as)
    _put(connection, ended, "agent", "seen", "ended", "renewed_as", "guest", "guest_device")


def _live(connection: Connection, player: str) -> list[StoredDevice]:
    live = _DEVICES.select.where(devices.c.player == player, ~devices.c.ended)
    return _DEVICES.all(connection, live.order_by(devices.c.seen.desc()))


def _put(connection: Connection, stored: StoredDevice, *changed: str) -> None:
    """If it has a row, only the `changed` columns are written."""
    connection.execute(upsert(connection, devices, replace=changed), stored._asdict())
