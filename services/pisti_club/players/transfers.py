"""One-time codes that carry a player to another device."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, or_, select, update

from pisti_club.clock import now
from pisti_club.db.records import Records
from pisti_club.players import register
from pisti_club.players.tables import transfers
from pisti_protocol.base import new_id
from pisti_protocol.codes import new_code
from pisti_protocol.errors import Refusal
from pisti_protocol.http import TransferCode
from pisti_protocol.internal.to_club import Adopt, Credential
from pisti_protocol.players import Player
from pisti_protocol.text import clean_code

_MINUTES = 10
_CODE_LENGTH = 12


class Transfer(NamedTuple):
    player: str
    device: str
    claimant: str | None


_TRANSFERS = Records(Transfer, transfers)
_UNSPENT = _TRANSFERS.select.where(transfers.c.player.in_(bindparam("ids", expanding=True)))


def issue(connection: Connection, player: Player) -> TransferCode:
    register.require_enrolled(connection, player)
    if register.require(connection, player.id).account:
        raise Refusal("has_account", "sign in on the other device instead")
    code = new_code(_CODE_LENGTH)
    keep(connection, player, code, _latest_end())
    return TransferCode(code=code, minutes=_MINUTES)


def keep(connection: Connection, player: Player, code: str, until: int) -> None:
    """A player has one code at a time."""
    register.require_enrolled(connection, player)
    connection.execute(
        delete(transfers).where(or_(transfers.c.player == player.id, transfers.c.until < now()))
    )
    connection.execute(transfers.insert().values(player=player.id, code=code, until=until, device=new_id()))


def any_too_long(connection: Connection) -> bool:
    """Only after the clock has stepped back."""
    too_long = select(transfers.c.player).where(transfers.c.until > _latest_end())
    return connection.execute(too_long.limit(1)).first() is not None


def shorten(connection: Connection) -> None:
    end = _latest_end()
    connection.execute(update(transfers).where(transfers.c.until > end).values(until=end))


def _latest_end() -> int:
    return now() + _MINUTES * 60_000


def redeem(connection: Connection, ask: Adopt) -> Credential:
    """The first to try has the code. Their answer may get lost, so they can try again."""
    valid = (transfers.c.code == clean_code(ask.code, _CODE_LENGTH), transfers.c.until > now())
    connection.execute(
        update(transfers).where(*valid, transfers.c.claimant.is_(None)).values(claimant=ask.claimant)
    )
    found = _TRANSFERS.find(connection, *valid)
    if not found or ask.claimant not in (found.claimant, found.player):
        raise Refusal("wrong_code", "that code is wrong, used or too old")
    return Credential(identity=register.require(connection, found.player), device=found.device)


def arrived(connection: Connection, shown: list[Credential]) -> list[str]:
    """The players whose code has brought one of these credentials, and can still be tried again."""
    devices = {credential.device for credential in shown}
    found = _TRANSFERS.all(connection, _UNSPENT, {"ids": [credential.identity.id for credential in shown]})
    return [each.player for each in found if each.device in devices and each.claimant != each.player]


def spend(connection: Connection, players: list[str]) -> None:
    for player in players:
        connection.execute(update(transfers).where(transfers.c.player == player).values(claimant=player))
