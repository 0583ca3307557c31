"""Accounts' rows. Passwords arrive here already checked and hashed."""

import hashlib
from secrets import compare_digest
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select, update

from pisti_club.accounts import guests
from pisti_club.clock import now
from pisti_club.db.schema import accounts
from pisti_club.friends import ties
from pisti_club.players import devices, erasure, register
from pisti_protocol.accounts import Me
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.calls import Standing
from pisti_protocol.internal.to_club import Admitted, Caller, Credential, EndDevice, Rename
from pisti_protocol.players import Player
from pisti_protocol.text import clean_code, new_code, username_look

# 118 bits, so a fast hash keeps it safe.
_RECOVERY_LENGTH = 24


class Account(NamedTuple):
    player: str
    username: str
    look: str
    password: str | None
    recovery: str | None
    token: str | None
    owner: str | None
    since: int
    moderator: bool


def by_username(connection: Connection, typed: str) -> Account | None:
    return _find(connection, accounts.c.look == username_look(typed))


def of_player(connection: Connection, player: str) -> Account | None:
    return _find(connection, accounts.c.player == player)


def of_caller(connection: Connection, caller: Caller) -> Account:
    if account := of_player(connection, devices.require(connection, caller.credential).standing.id):
        return account
    raise Refusal("no_account", "this player is a guest, and has no password")


def player_named(connection: Connection, username: str) -> Player:
    if not (account := by_username(connection, username)):
        raise Refusal("no_player", "no account has that username")
    return _player(connection, account)


def me(connection: Connection, credential: Credential) -> Me:
    player = credential.standing.player
    account = of_player(connection, player.id)
    return Me(
        player=player,
        username=account.username if account else None,
        moderator=bool(account and account.moderator),
        friend_requests=len(ties.asking(connection, player.id)),
        guest=guests.offer(connection, credential) if account else None,
    )


def check_free(connection: Connection, caller: Caller, username: str) -> Credential:
    credential = devices.require(connection, caller.credential)
    if of_player(connection, credential.standing.id):
        raise Refusal("has_account", "this player has an account already")
    require_untaken(connection, username)
    return credential


def require_untaken(connection: Connection, username: str) -> None:
    if by_username(connection, username):
        raise Refusal("name_taken", "that username is taken, or looks like one that is")


def create(connection: Connection, caller: Caller, username: str, password: str) -> Admitted:
    asked = register.next_revision(connection)
    credential = check_free(connection, caller, username)
    player = credential.standing.player
    register.revise(connection, player)
    code, recovery = _new_recovery()
    row = {"player": player.id, "username": username, "look": username_look(username), "since": now()}
    connection.execute(accounts.insert().values(**row, password=password, recovery=recovery))
    register.rename(connection, Rename(player=player.model_copy(update={"name": username}), asked=asked))
    # The guest may have been left behind on a shared computer.
    device = devices.renew(connection, credential, caller.agent)
    devices.end_all_but(connection, player.id, device)
    return _admitted(connection, player.id, device, code)


def sign_in(connection: Connection, caller: Caller, checked: Account) -> Admitted:
    """A guest that this device was is remembered, and any other account of its is signed out."""
    _hold(connection, checked)
    former, guest = caller.credential, None
    if former and former.standing.id == checked.player and not devices.check(connection, [former])[0]:
        return _admitted(connection, checked.player, devices.renew(connection, former, caller.agent))
    if former and of_player(connection, former.standing.id):
        register.revise(connection, former.standing.player)
        devices.end(connection, former.standing.id, [former.device])
    elif former and not devices.check(connection, [former])[0]:
        guest = former.standing.id
    return _admitted(
        connection, checked.player, devices.add(connection, checked.player, caller.agent, guest=guest)
    )


def to_recover(connection: Connection, username: str, typed_code: str) -> Account:
    account, code = by_username(connection, username), digest(clean_code(typed_code))
    if not account or not compare_digest(account.recovery or "", code):
        raise Refusal("wrong_code", "that username and recovery code do not go together")
    return account


def recover(connection: Connection, caller: Caller, checked: Account, password: str) -> Admitted:
    _hold(connection, checked)
    devices.end_all_but(connection, checked.player, None)
    admitted = sign_in(connection, caller, checked)
    admitted.recovery_code, recovery = _new_recovery()
    change(connection, checked.player, password=password, recovery=recovery)
    return admitted


def change_password(connection: Connection, caller: Caller, checked: Account, password: str) -> Admitted:
    _hold(connection, checked)
    device = devices.renew(connection, devices.require(connection, caller.credential), caller.agent)
    devices.end_all_but(connection, checked.player, device)
    change(connection, checked.player, password=password)
    return _admitted(connection, checked.player, device)


def replace_recovery_code(connection: Connection, caller: Caller, checked: Account) -> Admitted:
    _hold(connection, checked)
    device, (code, recovery) = devices.require(connection, caller.credential).device, _new_recovery()
    change(connection, checked.player, recovery=recovery)
    return _admitted(connection, checked.player, device, code)


def delete_self(connection: Connection, caller: Caller, proven: Account | None) -> Standing:
    """Deleting twice is no fault, as the first answer may have been lost."""
    register.next_revision(connection)
    standing = register.standing(connection, caller.credential.standing.id) if caller.credential else None
    if standing and standing.deleted:
        return standing
    player = devices.require(connection, caller.credential).standing.id
    if proven:
        _hold(connection, proven)
    elif of_player(connection, player):
        raise Refusal("wrong_password", "deleting an account takes its password or its recovery code")
    return erasure.forget(connection, player)


def end_device(connection: Connection, ask: EndDevice) -> None:
    """Signing out twice is no fault, as the first answer may have been lost."""
    own = ask.credential
    register.revise(connection, own.standing.player)
    if ask.device == own.device or ask.device in (
        each.id for each in devices.listed(connection, own).devices
    ):
        devices.end(connection, own.standing.id, [ask.device])


def set_moderator(connection: Connection, player: str, moderator: bool) -> None:
    if not (account := of_player(connection, player)) or account.owner:
        raise Refusal("no_account", "a moderator needs a person's account")
    change(connection, player, moderator=moderator)


def _hold(connection: Connection, checked: Account) -> None:
    """Hashing took a while, and the password or the code may have been replaced meanwhile."""
    register.next_revision(connection)
    present = of_player(connection, checked.player)
    if not present or (present.password, present.recovery) != (checked.password, checked.recovery):
        raise Refusal("wrong_password", "the account has just changed; try again")
    register.revise(connection, _player(connection, checked))


def _find(connection: Connection, which: ColumnElement[bool]) -> Account | None:
    row = connection.execute(select(accounts).where(which)).first()
    return Account(**row._asdict()) if row else None


def _player(connection: Connection, account: Account) -> Player:
    return register.standings(connection, [account.player])[0].player


def change(connection: Connection, player: str, **fields: object) -> None:
    connection.execute(update(accounts).where(accounts.c.player == player).values(fields))


def _admitted(connection: Connection, player: str, device: str, code: str = "") -> Admitted:
    standing = register.standings(connection, [player])[0]
    return Admitted(credential=Credential(standing=standing, device=device), recovery_code=code)


def _new_recovery() -> tuple[str, str]:
    """As it is shown, and as it is stored."""
    code = new_code(_RECOVERY_LENGTH)
    return "-".join(code[first : first + 4] for first in range(0, len(code), 4)), digest(code)


def digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
