"""Engines' rows. A token is exchanged for a device, so ending the device is what shuts an engine out."""

from sqlalchemy import Connection

from pisti_club import blocks_and_bans
from pisti_club.accounts import records as account_records
from pisti_club.accounts.records import ACCOUNTS, Account
from pisti_club.accounts.tables import accounts
from pisti_club.clock import now
from pisti_club.players import devices, register
from pisti_club.players.player_data import Departure, PlayerData
from pisti_club.players.tables import players
from pisti_protocol.base import new_id, new_key
from pisti_protocol.engines import Engine, Engines, NewToken, OwnEngine, OwnEngines
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club import Credential
from pisti_protocol.internal.to_club_engines import AboutOwnEngine, Describe, MakeEngine, SignIn
from pisti_protocol.text import clean_username

MOST_ENGINES = 3

_OLDEST_FIRST = ACCOUNTS.select.order_by(accounts.c.since)


def make(connection: Connection, ask: MakeEngine) -> NewToken:
    if len(_owned(connection, ask.owner)) >= MOST_ENGINES:
        raise Refusal("list_full", f"an account has at most {MOST_ENGINES} engines")
    engine, username, owner = new_id(), clean_username(ask.username), ask.owner.identity.id
    account_records.require_available(connection, owner, username)
    connection.execute(players.insert().values(id=engine, name=username, verified=True, engine=True))
    account_records.add(connection, Account(engine, username, now(), owner=owner))
    blocks_and_bans.revise_blockers(connection, owner)
    return replace_token(connection, AboutOwnEngine(owner=ask.owner, engine=engine))


def owned(connection: Connection, owner: Credential) -> OwnEngines:
    engines = _owned(connection, owner)
    shown = register.shown(connection, [engine.player for engine in engines])
    return OwnEngines(
        engines=[OwnEngine(player=shown[engine.player], has_token=bool(engine.token)) for engine in engines],
        most=MOST_ENGINES,
    )


def replace_token(connection: Connection, ask: AboutOwnEngine) -> NewToken:
    token = f"pisti_{new_key()}"
    _set_token(connection, ask, account_records.digest(token))
    return NewToken(player=register.require(connection, ask.engine).player, token=token)


def revoke_token(connection: Connection, ask: AboutOwnEngine) -> None:
    _set_token(connection, ask, None)


def delete(connection: Connection, data: PlayerData, ask: AboutOwnEngine) -> Departure:
    return data.erase(connection, _require_own(connection, ask).player)


def sign_in(connection: Connection, ask: SignIn) -> Credential:
    """An engine runs in one place at a time, or two programs would answer each of its turns."""
    engine = ACCOUNTS.find(connection, accounts.c.token == account_records.digest(ask.token.strip()))
    if not engine:
        raise Refusal("wrong_code", "that token is wrong, or has been revoked or replaced")
    devices.end_all_but(connection, engine.player, None)
    device = devices.add(connection, engine.player, ask.agent)
    return Credential(identity=register.require(connection, engine.player), device=device)


def describe(connection: Connection, ask: Describe) -> Engines:
    """The reader's own come first. One that a block keeps apart from the reader seems to be away."""
    found = ACCOUNTS.all(connection, _OLDEST_FIRST.where(accounts.c.player.in_(ask.states)))
    owners = {engine.player: engine.owner for engine in found if engine.owner}
    shown = register.shown(connection, {*owners, *owners.values()})
    apart = blocks_and_bans.apart_from(connection, ask.reader)
    return Engines(
        engines=[
            Engine(
                player=shown[engine],
                owner=shown[owners[engine]],
                state="away" if engine in apart else ask.states[engine],
            )
            for engine in sorted(owners, key=lambda engine: owners[engine] != ask.reader)
        ]
    )


def _owned(connection: Connection, credential: Credential) -> list[Account]:
    owner = account_records.of_device(connection, credential)
    if not owner or owner.owner:
        raise Refusal("no_account", "only a person's account can have engines")
    return ACCOUNTS.all(connection, _OLDEST_FIRST.where(accounts.c.owner == owner.player))


def _require_own(connection: Connection, ask: AboutOwnEngine) -> Account:
    for engine in _owned(connection, ask.owner):
        if engine.player == ask.engine:
            return engine
    raise Refusal("no_player", "you have no engine of that id")


def _set_token(connection: Connection, ask: AboutOwnEngine, digest: str | None) -> None:
    account_records.save(connection, _require_own(connection, ask)._replace(token=digest))
    devices.end_all_but(connection, ask.engine, None)
