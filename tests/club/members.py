"""Accounts made straight in the database. A password here stands for its hash."""

from collections import defaultdict

from pisti_club.accounts import guests, records
from pisti_club.players import devices, register
from pisti_club.subjects import PLAYER_DATA
from pisti_protocol.base import new_id
from pisti_protocol.internal.calls import Identity
from pisti_protocol.internal.to_club import Caller, Credential, ExportPage, Rename, SettleGuest
from pisti_protocol.players import Player


def guest(person):
    return Credential(identity=Identity(id=person.id, name=person.name), device=new_id())


def caller(credential=None):
    return Caller(credential=credential, address="192.0.2.1", agent="Test")


async def sign_up(database, person, username=None):
    return await database.write(records.create, caller(guest(person)), username or person.name, "hash")


async def sign_in(database, username, former=None):
    account = await database.read(records.by_username, username)
    return (await database.write(records.sign_in, caller(former), account)).credential


async def holds(database, credential):
    return not (await database.read(devices.check, [credential]))[0]


async def bring_along(database, person, username):
    """The guest signs in to that account, and brings all along. Returns what the club must announce."""
    ask = SettleGuest(credential=await sign_in(database, username, guest(person)), bring=True)
    return await database.write(guests.settle, PLAYER_DATA, ask)


def exported(connection, player):
    """The club's share of an export, by part."""
    parts, place = defaultdict(list), None
    while True:
        page = ExportPage.model_validate_json(PLAYER_DATA.export(connection, player, place).to_bytes())
        parts[page.part] += page.rows
        if not (place := page.next):
            return parts


async def rename(database, person, name, asked=None):
    asked = asked or await database.write(register.next_revision)
    return await database.write(register.rename, Rename(player=Player(id=person.id, name=name), asked=asked))
