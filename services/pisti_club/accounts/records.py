"""Accounts' rows. Passwords arrive here already checked and hashed."""

import hashlib
from secrets import compare_digest
from typing import NamedTuple

from sqlalchemy import Connection, update

from pisti_club.accounts.tables import accounts
from pisti_club.clock import now
from pisti_club.db.records import Records
from pisti_club.players import devices, register
from pisti_club.players.player_data import Departure, PlayerData
from pisti_club.players.tables import players
from pisti_protocol.codes import new_code
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club import Admitted, Caller, Credential, Device, EndDevice, Rename
from pisti_protocol.players import Player
from pisti_protocol.text import clean_code, username_look

# 118 bits, so a fast hash keeps it safe.
_RECOVERY_LENGTH = 24


class Account(NamedTuple):
    player: str
    username: str
    since: int
    password: str | None = None
    recovery: str | None = None
    token: str | None = None
    owner: str | None = None
    moderator: bool = False


ACCOUNTS = Records(Account, accounts)


def by_username(connection: Connection, typed: str) -> Account | None:
    return ACCOUNTS.first(
        connection, ACCOUNTS.select.join(players).where(players.c.look == username_look(typed))
    )


def of_player(connection: Connection, player: str) -> Account | None:
    return ACCOUNTS.find(connection, accounts.c.player == player)


def of_device(connection: Connection, credential: Credential | None) -> Account | None:
    """None for a guest's. The device must hold."""
    return of_player(connection, devices.require(connection, credential).identity.id)


def of_caller(connection: Connection, caller: Caller) -> Account:
    if account := of_device(connection, caller.credential):
        return account
    raise Refusal("no_account", "this player is a guest, and has no password")


def player_named(connection: Connection, username: str) -> Player:
    if not (account := by_username(connection, username)):
        raise Refusal("no_player", "no account has that username")
    return register.require(connection, account.player).player


def add(connection: Connection, account: Account) -> None:
    register.claim_username(connection, account.player, account.username)
    connection.execute(accounts.insert().values(account._asdict()))


def save(connection: Connection, account: Account) -> None:
    connection.execute(update(accounts).where(accounts.c.player == account.player).values(account._asdict()))


def check_free(connection: Connection, caller: Caller, username: str) -> Credential:
    credential = devices.require(connection, caller.credential)
    if of_player(connection, credential.identity.id):
        raise Refusal("has_account", "this player has an account already")
    require_available(connection, credential.identity.id, username)
    return credential


def require_available(connection: Connection, asker: str, username: str) -> None:
    register.require_open(connection, asker, username)
    if by_username(connection, username):
        raise Refusal("name_taken", "that username is taken, or looks like one that is")


def create(connection: Connection, caller: Caller, username: str, password: str) -> Admitted:
    credential = check_free(connection, caller, username)
    player = credential.identity.player
    register.require_enrolled(connection, player)
    code, recovery = _new_recovery()
    add(connection, Account(player.id, username, now(), password, recovery))
    renamed = player.model_copy(update={"name": username})
    register.rename(connection, Rename(player=renamed, asked=register.next_revision(connection)))
    # The guest may have been left behind on a shared computer.
    device = devices.renew(connection, credential, caller.agent)
    devices.end_all_but(connection, player.id, device)
    return _admitted(connection, player.id, device, code)


def sign_in(connection: Connection, caller: Caller, checked: Account) -> Admitted:
    """A guest that this device was is remembered, and any other account of its is signed out."""
    _require_unchanged(connection, checked)
    former = caller.credential if caller.credential and devices.holds(connection, caller.credential) else None
    if former and former.identity.id == checked.player:
        return _admitted(connection, checked.player, devices.renew(connection, former, caller.agent))
    if former and of_player(connection, former.identity.id):
        devices.end(connection, Device(player=former.identity.id, device=former.device))
        former = None
    # A guest in their first game has no row yet, and has a seat to bring along.
    elif former and not register.enrol(connection, [former.identity.player]):
        former = None
    return _admitted(
        connection, checked.player, devices.add(connection, checked.player, caller.agent, former)
    )


def to_recover(connection: Connection, username: str, typed_code: str) -> Account:
    account, code = by_username(connection, username), digest(clean_code(typed_code, _RECOVERY_LENGTH))
    if not account or not compare_digest(account.recovery or "", code):
        raise Refusal("wrong_code", "that username and recovery code do not go together")
    return account


def recover(connection: Connection, caller: Caller, checked: Account, password: str) -> Admitted:
    account = _require_unchanged(connection, checked)
    devices.end_all_but(connection, account.player, None)
    admitted = sign_in(connection, caller, account)
    admitted.recovery_code, recovery = _new_recovery()
    save(connection, account._replace(password=password, recovery=recovery))
    return admitted


def change_password(connection: Connection, caller: Caller, checked: Account, password: str) -> Admitted:
    account = _require_unchanged(connection, checked)
    device = devices.renew(connection, devices.require(connection, caller.credential), caller.agent)
    devices.end_all_but(connection, account.player, device)
    save(connection, account._replace(password=password))
    return _admitted(connection, account.player, device)


def replace_recovery_code(connection: Connection, caller: Caller, checked: Account) -> Admitted:
    account = _require_unchanged(connection, checked)
    device, (code, recovery) = devices.require(connection, caller.credential).device, _new_recovery()
    save(connection, account._replace(recovery=recovery))
    return _admitted(connection, account.player, device, code)


def delete_self(
    connection: Connection, data: PlayerData, caller: Caller, proven: Account | None
) -> Departure:
    """Deleting twice is no fault, as the first answer may have been lost."""
    identity = register.identity(connection, caller.credential.identity.id) if caller.credential else None
    if identity and identity.deleted:
        return Departure(identity)
    player = devices.require(connection, caller.credential).identity.id
    if proven:
        _require_unchanged(connection, proven)
    elif of_player(connection, player):
        raise Refusal("wrong_password", "deleting an account takes its password or its recovery code")
    return data.erase(connection, player)


def sign_out(connection: Connection, credential: Credential) -> None:
    """Twice is no fault, as the first answer may have been lost."""
    register.enrol(connection, [credential.identity.player])
    devices.end(connection, Device(player=credential.identity.id, device=credential.device))


def end_device(connection: Connection, ask: EndDevice) -> None:
    if ask.device == ask.credential.device:
        sign_out(connection, ask.credential)
    elif any(each.id == ask.device for each in devices.listed(connection, ask.credential).devices):
        devices.end(connection, Device(player=ask.credential.identity.id, device=ask.device))


def set_moderator(connection: Connection, player: str, moderator: bool) -> None:
    if not (account := of_player(connection, player)) or account.owner:
        raise Refusal("no_account", "a moderator needs a person's account")
    save(connection, account._replace(moderator=moderator))


def digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def _require_unchanged(connection: Connection, checked: Account) -> Account:
    """Hashing took a while, and the password or the code may have been replaced meanwhile."""
    present = of_player(connection, checked.player)
    if not present or (present.password, present.recovery) != (checked.password, checked.recovery):
        raise Refusal("wrong_password", "the account has just changed; try again")
    return present


def _admitted(connection: Connection, player: str, device: str, code: str = "") -> Admitted:
    credential = Credential(identity=register.require(connection, player), device=device)
    return Admitted(credential=credential, recovery_code=code)


def _new_recovery() -> tuple[str, str]:
    """As it is shown, and as it is stored."""
    code = new_code(_RECOVERY_LENGTH)
    return "-".join(code[first : first + 4] for first in range(0, len(code), 4)), digest(code)
